import chardet from 'chardet';
import iconv from 'iconv-lite';
import { InputError, UsageError } from './errors.js';

/** Turns a file's bytes into text. `encoding` overrides the guess. */
export function decode(bytes: Uint8Array, source: string, encoding?: string): string {
  if (encoding !== undefined && !iconv.encodingExists(encoding)) throw new UsageError(`unknown encoding: ${encoding}`);
  const name = encoding ?? (isUtf8(bytes) ? 'utf-8' : chardet.detect(bytes)) ?? '';
  if (!iconv.encodingExists(name)) throw new InputError(source, 'not a text file');
  return iconv.decode(bytes, name);
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
