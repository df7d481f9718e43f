import { createReadStream, readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Document, Subtitles } from '../../corpora/document.js';
import { InputError, UsageError } from '../../corpora/errors.js';
import { LIMITS, TOO_LARGE } from '../../corpora/limits.js';
import { parseOpusPath } from '../../corpora/subtitles/opus-path.js';
import { describeSystemError } from './system-errors.js';

/** A path (`-` is stdin), a file's bytes, or its text. `source` names it in results and messages. */
export type Input = string | Uint8Array | { text: string; source?: string } | { bytes: Uint8Array; source?: string };

export interface ReadOptions {
  /** An ISO 639-1 code. Detected when absent. */
  lang?: string;
  /** Such as `windows-1250`. Detected when absent. */
  encoding?: string;
}

/** The name of an input in results and messages. */
export function sourceOf(input: Input): string {
  if (typeof input === 'string') return input;
  if (!(input instanceof Uint8Array || 'text' in Object(input) || 'bytes' in Object(input)))
    throw new UsageError('an input is a path, a Uint8Array, { text } or { bytes }');
  return input instanceof Uint8Array ? 'input' : (input.source ?? 'input');
}

/** The bytes of an input, gunzipped, within the limit of size. */
export async function readBytes(input: Input): Promise<{ bytes: Uint8Array; source: string }> {
  const source = sourceOf(input);
  let bytes: Uint8Array;
  if (typeof input === 'string') bytes = await readPath(input);
  else if (input instanceof Uint8Array) bytes = input;
  else bytes = 'bytes' in input ? input.bytes : Buffer.from(input.text);
  if (bytes.length > LIMITS.fileBytes) throw new InputError(source, TOO_LARGE);
  return { bytes: bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes, source) : bytes, source };
}

export async function readText(
  input: Input,
  { encoding }: ReadOptions = {},
): Promise<{ text: string; source: string }> {
  if (typeof input === 'object' && 'text' in input) {
    if (input.text.length > LIMITS.fileBytes) throw new InputError(sourceOf(input), TOO_LARGE);
    return { text: input.text, source: sourceOf(input) };
  }
  const { bytes, source } = await readBytes(input);
  if (Buffer.from(bytes.subarray(0, 4)).toString('latin1') === 'PK\x03\x04')
    throw new InputError(source, 'is a zip or an Office document, not a text file: unpack it, or save it as text');
  // OPUS publishes in UTF-8 alone, and guessing would double the time that a corpus takes to read.
  if (encoding === undefined && parseOpusPath(source)) return { text: new TextDecoder().decode(bytes), source };
  const { decode } = await import('../../corpora/decode.js');
  return { text: decode(bytes, source, encoding), source };
}

/** The cues of a subtitle file in any format. */
export async function readSubtitles(input: Input, options: ReadOptions = {}): Promise<Subtitles> {
  const { text, source } = await readText(input, options);
  const { parseSubtitles } = await import('../../corpora/subtitles/index.js');
  return parseSubtitles(text, source);
}

/** The sentences of a subtitle file in any format. */
export async function readDocument(input: Input, options: ReadOptions = {}): Promise<Document> {
  const subtitles = await readSubtitles(input, options);
  if (
    subtitles.format === 'text' &&
    (await import('../../corpora/scripts/conventions.js')).isScreenplay(subtitles.original)
  )
    throw new InputError(
      subtitles.source,
      'holds a screenplay, not subtitles: give it to --script, or to `subturn threads`',
    );
  const { toDocument } = await import('../../corpora/sentences/index.js');
  return toDocument(subtitles, { lang: options.lang });
}

/** The system's reason why `source` cannot be read, as an `InputError`. Other errors pass through. */
export function unreadable(error: unknown, source: string): unknown {
  return (error as NodeJS.ErrnoException).syscall ? new InputError(source, describeSystemError(error)) : error;
}

async function readPath(path: string): Promise<Uint8Array> {
  try {
    if (path === '-') {
      if (process.stdin.readableEnded) throw new UsageError('only one input can be standard input (-)');
      return await readStream(process.stdin, path);
    }
    const entry = statSync(path);
    if (entry.isDirectory()) throw new InputError(path, 'is a folder, not a file');
    if (entry.size > LIMITS.fileBytes) throw new InputError(path, TOO_LARGE);
    // Parsing holds the thread far longer than reading does, and each asynchronous step costs a switch of threads.
    return entry.isFile() ? readFileSync(path) : await readStream(createReadStream(path), path);
  } catch (error) {
    throw unreadable(error, path);
  }
}

/** A pipe has no size to check first. */
async function readStream(stream: AsyncIterable<Uint8Array>, source: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) throw new InputError(source, TOO_LARGE);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function gunzip(bytes: Uint8Array, source: string): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.fileBytes });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(source, code === 'ERR_BUFFER_TOO_LARGE' ? TOO_LARGE : `damaged gzip file: ${message}`);
  }
}
