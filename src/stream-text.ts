import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../corpora/errors.js';
import { describeSystemError } from './system-errors.js';

const CHUNK_BYTES = 1 << 18;

/** Streams a UTF-8 file of any size, gunzipped if its name ends in `.gz`. */
export async function* streamText(path: string): AsyncGenerator<string> {
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  // An error reaches the reader through the last stream.
  const input = path.endsWith('.gz') ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : file;
  try {
    yield* input.setEncoding('utf8');
  } catch (error) {
    throw new InputError(path, describeSystemError(error));
  } finally {
    input.destroy();
  }
}

/** The start of a file, enough to tell its format. */
export async function readHead(path: string): Promise<string> {
  for await (const chunk of streamText(path)) return chunk;
  return '';
}
