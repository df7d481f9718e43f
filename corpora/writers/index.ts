import { UsageError } from '../errors.js';
import { formatByExtension } from './extensions.js';
import type { Writer, WriterOptions } from './writer.js';

export interface Format {
  /** Of the files that it writes. The first format with an extension is the one that `--out` picks by it. */
  extension?: string;
  /** A file of this format holds one document. */
  single?: boolean;
  /** It holds conversations, which pauses and doubt cut. */
  conversations?: boolean;
  /** It shows the features behind each boundary, so the model must give them. */
  explains?: boolean;
  /** Writers load when first used, so that `--help` can read this table at no cost. */
  load(): Promise<Writer>;
}

const TABLE = {
  text: { extension: '.txt', load: async () => (await import('./turns.js')).text },
  jsonl: { extension: '.jsonl', load: async () => (await import('./turns.js')).jsonl },
  json: { extension: '.json', load: async () => (await import('./turns.js')).json },
  csv: { extension: '.csv', load: async () => (await import('./turns.js')).csv },
  xml: { extension: '.xml', single: true, load: async () => (await import('./opus.js')).opus },
  vtt: { extension: '.vtt', single: true, load: async () => (await import('./vtt.js')).vtt },
  srt: { extension: '.srt', single: true, load: async () => (await import('./srt.js')).srt },
  ass: { extension: '.ass', single: true, load: async () => (await import('./ass.js')).ass },
  html: {
    extension: '.html',
    single: true,
    explains: true,
    load: async () => (await import('../pages/conversation.js')).turnsPage,
  },
  chat: { extension: '.jsonl', conversations: true, load: async () => (await import('./exchanges.js')).chat },
  pairs: { extension: '.jsonl', conversations: true, load: async () => (await import('./exchanges.js')).pairs },
  convokit: { conversations: true, load: async () => (await import('./exchanges.js')).convokit },
} satisfies Record<string, Format>;

export type OutputFormat = keyof typeof TABLE;

export const FORMATS: Record<OutputFormat, Format> = TABLE;
export const FORMAT_NAMES = Object.keys(FORMATS) as OutputFormat[];

const EXTENSIONS = Object.fromEntries(
  FORMAT_NAMES.map((name) => [name, [FORMATS[name].extension ?? []].flat()]),
) as Record<OutputFormat, string[]>;

/** The format that is named, else that of the extension of `out`, else text. Refuses options that it cannot honour. */
export function chooseFormat(
  options: WriterOptions & { format?: OutputFormat; out?: string; byThread?: boolean },
): OutputFormat {
  const format = options.format ?? formatByExtension(EXTENSIONS, options.out) ?? 'text';
  if (!FORMAT_NAMES.includes(format))
    throw new UsageError(`unknown format ${format}: choose ${FORMAT_NAMES.join(', ')}`);
  if (
    !FORMATS[format].conversations &&
    (options.byThread || (options.minConfidence ?? options.maxPause) !== undefined)
  ) {
    const names = FORMAT_NAMES.filter((name) => FORMATS[name].conversations).join(', ');
    throw new UsageError(
      `--by-thread, --min-confidence and --max-pause cut conversations: use them with --format ${names}`,
    );
  }
  const { minConfidence = 0 } = options;
  if (!(minConfidence >= 0 && minConfidence <= 1)) throw new UsageError('--min-confidence takes a number from 0 to 1');
  return format;
}
