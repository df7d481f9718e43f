import { basename, join } from 'node:path';
import type { Dialogue } from '../../corpora/dialogue.js';
import { UsageError } from '../../corpora/errors.js';
import { withoutExtension } from '../../corpora/file-names.js';
import { chooseFormat, FORMATS, type OutputFormat } from '../../corpora/writers/index.js';
import type { Writer, WriterOptions } from '../../corpora/writers/writer.js';
import type { Reporting } from '../reporting.js';
import { type Destination, isFolderPath } from './output.js';
import { type Items, sparingSources, writeWith } from './write-with.js';

export interface WriteOptions extends Destination, WriterOptions, Reporting {
  /** By default that of the extension of `out`, or `text`. */
  format?: OutputFormat;
}

/**
 * Writes dialogues as they arrive. A format that holds one document a file takes `out` as a folder when there are
 * several.
 *
 * @example
 * await writeDialogues([await segment('film.srt')], { format: 'pairs', minConfidence: 0.8, out: 'pairs.jsonl' });
 */
export async function writeDialogues(dialogues: Items<Dialogue>, options: WriteOptions = {}): Promise<void> {
  const name = chooseFormat(options);
  const { single, extension = '', load } = FORMATS[name];
  const several = options.several ?? (Array.isArray(dialogues) && dialogues.length > 1);
  const writer = await load();
  const { out } = options;
  const spared = sparingSources(dialogues, ({ document }) => document.source, out);
  if (!single) return writeWith(writer, spared, { ...options, several });
  if (!several && !(out && isFolderPath(out))) return writeWith(writer, onlyOne(spared, name), options);
  if (!out || out === '-' || out.endsWith(extension)) throw holdsOne(name);
  const sources = Array.isArray(dialogues) ? dialogues.map(({ document }) => document.source) : [];
  await writeEach(writer, dialogues, out, extension, { ...options, inputs: [...sources, ...(options.inputs ?? [])] });
}

export const holdsOne = (format: string): UsageError =>
  new UsageError(`a file in the ${format} format holds one document: give one input, or a folder as --out`);

async function* onlyOne(dialogues: Items<Dialogue>, format: string): AsyncGenerator<Dialogue> {
  let count = 0;
  for await (const dialogue of dialogues) {
    if (++count > 1) throw holdsOne(format);
    yield dialogue;
  }
}

/** A file for each dialogue, named after its source. */
async function writeEach(
  writer: Writer,
  dialogues: Items<Dialogue>,
  folder: string,
  extension: string,
  options: WriteOptions,
): Promise<void> {
  const nameOf = fileNamer();
  for await (const dialogue of dialogues) {
    const { source } = dialogue.document;
    const out = join(folder, nameOf(basename(source)) + extension);
    await writeWith(writer, [dialogue], { ...options, out, inputs: [source, ...(options.inputs ?? [])] });
  }
}

/** Gives each path without its extension. Those that would share a name are numbered. */
export function fileNamer(): (path: string) => string {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return (path) => {
    const stem = withoutExtension(path);
    let [name, number] = [stem, lastNumbers.get(stem) ?? 1];
    while (taken.has(name.toLowerCase())) name = `${stem}-${++number}`;
    taken.add(name.toLowerCase());
    lastNumbers.set(stem, number);
    return name;
  };
}
