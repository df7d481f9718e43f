import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../corpora/errors.js';
import type { LabelledDocument } from '../corpora/labelled.js';
import { formatLabelled, isLabelledCorpus, parseLabelled } from '../corpora/labelled-format.js';
import { type Destination, writeOutput } from './output.js';
import { describeSystemError } from './system-errors.js';

function open(path: string): Readable {
  const file = createReadStream(path, { highWaterMark: 1 << 18 });
  // An error reaches the reader through the last stream.
  return path.endsWith('.gz') ? pipeline(file, createGunzip({ chunkSize: 1 << 18 }), () => {}) : file;
}

const unreadable = (path: string, error: unknown): InputError =>
  error instanceof InputError ? error : new InputError(path, describeSystemError(error));

/** Whether the file is a labelled corpus, by its first bytes. */
export async function holdsLabelledCorpus(path: string): Promise<boolean> {
  try {
    for await (const head of open(path)) return isLabelledCorpus(String(head));
    return false;
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Streams the documents of a corpus file, `.jsonl` or `.jsonl.gz`. */
export async function* readLabelled(path: string): AsyncGenerator<LabelledDocument> {
  const input = open(path);
  let lineNumber = 0;
  let documents = 0;
  try {
    // readline's own iterator reads far ahead of a slow consumer.
    for await (const line of lines(input)) {
      lineNumber++;
      const json = line.trim();
      if (json === '') continue;
      documents++;
      yield parseLabelled(json, path, lineNumber);
    }
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    input.destroy();
  }
  if (documents === 0) throw new InputError(path, 'the corpus is empty');
}

async function* lines(input: Readable): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const parts: string[] = chunk.split('\n');
    parts[0] = unfinished + parts[0];
    unfinished = parts.pop() ?? '';
    yield* parts;
  }
  yield unfinished;
}

/** Writes a corpus file, compressed if its name ends in `.gz`. */
export function writeLabelled(
  documents: Iterable<LabelledDocument> | AsyncIterable<LabelledDocument>,
  destination: Destination,
): Promise<void> {
  async function* formatted(): AsyncGenerator<string> {
    for await (const document of documents) yield formatLabelled(document);
  }
  return writeOutput(formatted(), destination);
}
