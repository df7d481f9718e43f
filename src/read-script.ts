import { decode } from '../corpora/decode.js';
import type { Script } from '../corpora/script.js';
import { type Input, readBytes } from './input.js';

/** Reads a screenplay or transcript: plain text, a web page, Fountain, Final Draft or PDF. */
export async function readScript(input: Input, { encoding }: { encoding?: string } = {}): Promise<Script> {
  const { parseScript } = await import('../corpora/scripts/index.js');
  const { bytes, source } = await readBytes(input);
  return parseScript(decode(bytes, source, encoding), source);
}
