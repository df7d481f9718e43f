import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { InputError } from '../../corpora/errors.js';
import { refuseToOverwrite, writeOutput } from '../io/output.js';
import { isFolder } from '../io/stat.js';
import type { Reporting } from '../reporting.js';
import { inWorkers } from '../workers/in-workers.js';
import type { CorpusLine, LabelledFolder, LabellingOptions } from './label-folder.js';
import { findTitles, type TitleFolder } from './titles.js';

export interface BuildCorpusOptions extends LabellingOptions, Reporting {
  /** A file such as `corpus.jsonl.gz`, or a folder, which gets a `<lang>.jsonl.gz` for each language. Standard output when absent. */
  out?: string;
  /** Worker threads; one for each core by default. The corpus is the same for any number. */
  jobs?: number;
}

export interface CorpusCounts {
  documents: number;
  sentences: number;
  /** Sentences with a speaker. */
  named: number;
  /** Boundaries with a label. */
  pairs: number;
}

export interface BuildCorpusSummary {
  titles: number;
  /** Sentences that the two aligners gave to different speakers. */
  conflicts: number;
  languages: Record<string, CorpusCounts>;
}

/**
 * Builds a labelled corpus from a folder that holds a folder for each film or episode, with its subtitles and any script.
 *
 * @example
 * const { languages } = await buildCorpus('titles', { out: 'corpus' });
 */
export async function buildCorpus(folder: string, options: BuildCorpusOptions = {}): Promise<BuildCorpusSummary> {
  const titles = findTitles(folder);
  if (titles.length === 0) throw new InputError(folder, 'holds no subtitles or scripts');
  const summary: BuildCorpusSummary = { titles: 0, conflicts: 0, languages: {} };

  async function* lines(): AsyncGenerator<CorpusLine> {
    for await (const { lines, conflicts, warnings } of labelFolders(titles, options)) {
      for (const warning of warnings) options.onWarning?.(warning);
      for (const line of lines) count(line, summary);
      summary.conflicts += conflicts;
      yield* lines;
      options.onProgress?.({ task: 'labelling titles', done: ++summary.titles, total: titles.length });
    }
    if (!Object.values(summary.languages).some(({ pairs }) => pairs > 0))
      throw new InputError(folder, 'nothing could be labelled: no title has a script that fits, or speaker names');
  }

  const { out = '-' } = options;
  const oneFile = out === '-' || (extname(out) !== '' && !out.endsWith('/') && !isFolder(out));
  await refuseToOverwrite(
    out,
    titles.flatMap(({ subtitles, script }) => [...subtitles, script]),
  );
  await writeSorted(lines(), oneFile ? () => out : (lang) => join(out, `${lang}.jsonl.gz`));
  return summary;
}

function count({ lang, sentences, named, pairs }: CorpusLine, { languages }: BuildCorpusSummary): void {
  languages[lang] ??= { documents: 0, sentences: 0, named: 0, pairs: 0 };
  languages[lang].documents++;
  languages[lang].sentences += sentences;
  languages[lang].named += named;
  languages[lang].pairs += pairs;
}

function labelFolders(
  titles: TitleFolder[],
  { jobs = availableParallelism(), lang, encoding, model }: BuildCorpusOptions,
) {
  const folders = titles.map((title) => ({ ...title, lang, encoding, model }));
  return inWorkers<TitleFolder, LabelledFolder>(
    new URL('./label-folder.js', import.meta.url),
    folders,
    Math.min(jobs, titles.length),
  );
}

/** Writes each line to its language's file. If any step fails, no unfinished file appears. */
async function writeSorted(lines: AsyncIterable<CorpusLine>, pathOf: (lang: string) => string): Promise<void> {
  const files = new Map<string, { stream: PassThrough; written: Promise<void> }>();
  try {
    for await (const { lang, line } of lines) {
      const out = pathOf(lang);
      let file = files.get(out);
      if (!file) {
        const stream = new PassThrough({ objectMode: true }).on('error', () => {});
        file = { stream, written: writeOutput(stream, { out }) };
        // A failure is thrown where `written` is next awaited.
        file.written.catch(() => stream.destroy());
        files.set(out, file);
      }
      if (!file.stream.write(line)) await drained(file.stream);
      if (file.stream.destroyed) return await file.written;
    }
    for (const { stream } of files.values()) stream.end();
    for (const { written } of files.values()) await written;
  } finally {
    for (const { stream } of files.values()) stream.destroy();
    await Promise.allSettled([...files.values()].map(({ written }) => written));
  }
}

/** Waits until the stream takes more, or has closed. */
function drained(stream: PassThrough): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      stream.off('drain', done).off('close', done);
      resolve();
    };
    if (stream.destroyed) resolve();
    else stream.on('drain', done).on('close', done);
  });
}
