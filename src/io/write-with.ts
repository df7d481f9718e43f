import { join } from 'node:path';
import { UsageError } from '../../corpora/errors.js';
import type { FileWriter, Writer, WriterOptions } from '../../corpora/writers/writer.js';
import type { Reporting } from '../reporting.js';
import { type Destination, refuseToOverwrite, writeOutput } from './output.js';

export type Items<T> = Iterable<T> | AsyncIterable<T>;

/** Passes items on, and stops before `out` would replace the file that one of them was read from. */
export async function* sparingSources<T>(
  items: Items<T>,
  sourceOf: (item: T) => string,
  out?: string,
): AsyncGenerator<T> {
  for await (const item of items) {
    if (out) await refuseToOverwrite(out, [sourceOf(item)]);
    yield item;
  }
}

/** The header waits for the first item, so that a run which fails on it prints nothing. */
async function* chunksOf<T>(
  writer: FileWriter<T>,
  items: Items<T>,
  options: WriterOptions,
  onEmpty?: () => void,
): AsyncGenerator<string> {
  const { header = '', separator = '', footer = '' } = writer;
  let started = false;
  for await (const item of items) {
    const chunk = writer.write(item, options);
    if (chunk === '') continue;
    yield (started ? separator : header) + chunk;
    started = true;
  }
  if (!started) onEmpty?.();
  yield (started ? '' : header) + footer;
}

/** Streams items through a writer, to a file, a folder or standard output. */
export async function writeWith<T>(
  writer: Writer<T>,
  items: Items<T>,
  options: Destination & WriterOptions & Reporting,
): Promise<void> {
  const { out, minConfidence, onWarning } = options;
  const cause = minConfidence ? `no exchange reaches --min-confidence ${minConfidence}` : 'no dialogue was found';
  const warnOfEmpty = () => onWarning?.(`${out ?? 'the output'} is empty: ${cause}`);
  if (!('files' in writer)) return writeOutput(chunksOf(writer, items, options, warnOfEmpty), options);
  if (!out || out === '-') throw new UsageError('this format is a folder: name it with --out');
  const files = Object.entries(writer.files);
  const copies = inLockstep(items, files.length);
  const results = await Promise.allSettled(
    files.map(([name, file]) =>
      writeOutput(chunksOf(file, copies.items(), options), { ...options, out: join(out, name) }).catch(copies.abort),
    ),
  );
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

/** Hands each item to several readers, and draws the next only when all have asked for it: one is in memory at a time. */
function inLockstep<T>(items: Items<T>, readers: number) {
  const source = (async function* () {
    yield* items;
  })();
  let waiting: { resolve(step: Promise<IteratorResult<T>>): void; reject(error: unknown): void }[] = [];
  let failure: { error: unknown } | undefined;
  const next = () =>
    new Promise<IteratorResult<T>>((resolve, reject) => {
      if (failure) return reject(failure.error);
      if (waiting.push({ resolve, reject }) < readers) return;
      const step = source.next();
      for (const reader of waiting) reader.resolve(step);
      waiting = [];
    });
  return {
    items: (): AsyncIterable<T> => ({ [Symbol.asyncIterator]: () => ({ next }) }),
    /** One reader has failed, so all must. */
    abort(error: unknown): never {
      failure ??= { error };
      for (const reader of waiting) reader.reject(error);
      throw error;
    },
  };
}
