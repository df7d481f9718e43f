import type { Script } from '../../corpora/script.js';
import { type Input, readBytes, readText } from './input.js';

/** A file's text, or that of a PDF. */
export async function readScriptText(input: Input, encoding?: string): Promise<{ text: string; source: string }> {
  if (typeof input === 'object' && 'text' in input) return readText(input);
  const { bytes, source } = await readBytes(input);
  if (!Buffer.from(bytes.subarray(0, 1024)).includes('%PDF-')) return readText({ bytes, source }, { encoding });
  const { pdfToText } = await import('../../corpora/scripts/pdf.js');
  return { text: await pdfToText(bytes, source), source };
}

/**
 * Reads a screenplay or transcript: plain text, a web page, Fountain, Final Draft or PDF.
 *
 * @example
 * const { scenes } = await readScript('film.fountain');
 */
export async function readScript(input: Input, { encoding }: { encoding?: string } = {}): Promise<Script> {
  const [{ text, source }, { parseScript }] = await Promise.all([
    readScriptText(input, encoding),
    import('../../corpora/scripts/index.js'),
  ]);
  return parseScript(text, source);
}
