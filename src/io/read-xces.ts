import { parseXces, type XcesGroup } from '../../corpora/xces.js';
import { streamText } from './stream-text.js';

/**
 * Streams the document pairs of an XCES file, plain or gzipped, in constant memory.
 *
 * @example
 * for await (const { fromDoc, toDoc, links } of readXces('en-fr.xml.gz')) console.log(fromDoc, links.length);
 */
export function readXces(
  path: string,
  wanted?: (fromDoc: string, toDoc: string) => boolean,
): AsyncGenerator<XcesGroup> {
  return parseXces(streamText(path), path, wanted);
}
