import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { createGunzip } from 'node:zlib';
import { InputError } from '../../corpora/errors.js';
import { TOO_LARGE } from '../../corpora/limits.js';
import { describeSystemError } from './system-errors.js';

const CHUNK_BYTES = 1 << 18;

/** Streams a file of any size, in UTF-8 or the UTF-16 that PowerShell's `>` writes, gunzipped if its name ends in `.gz`. */
export async function* streamText(path: string): AsyncGenerator<string> {
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  // An error reaches the reader through the last stream.
  const input = path.endsWith('.gz') ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : file;
  try {
    let decoder: StringDecoder | undefined;
    for await (const chunk of input as AsyncIterable<Buffer>) {
      decoder ??= new StringDecoder(chunk[0] === 0xff && chunk[1] === 0xfe ? 'utf16le' : 'utf8');
      yield decoder.write(chunk);
    }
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

/** The trimmed lines of a stream. `node:readline` has no limit of length, and reads far ahead of a slow consumer. */
export async function* streamLines(
  chunks: Iterable<string> | AsyncIterable<string>,
  source: string,
  longest = Number.POSITIVE_INFINITY,
): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of chunks) {
    for (const [i, piece] of chunk.split('\n').entries()) {
      if (i > 0) {
        yield line.trim();
        line = '';
      }
      line += piece;
      if (line.length > longest) throw new InputError(source, `a line is ${TOO_LARGE}`);
    }
  }
  yield line.trim();
}
