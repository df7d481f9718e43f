import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { InputError, UsageError } from './errors.js';
import { LIMITS } from './limits.js';

/** What subtitles are saved in. With DOS and Mac code pages allowed too, one accent in an English file tips the guess. */
const USUAL_ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be', 'utf-8-sig'],
  ...['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'cp1257', 'cp1258', 'cp874'],
  ...['iso8859-2', 'koi8-r', 'gb18030', 'big5hkscs', 'cp932', 'cp949', 'euc-jp'],
];

/** A stray byte is passed over, but with most accents lost the encoding is simply another. */
const lostMostAccents = (text: string): boolean =>
  2 * text.replace(/[^\ufffd]+/g, '').length > text.replace(/\p{ASCII}+/gu, '').length + 1;

/** Turns a file's bytes into text. `encoding` overrides the guess. */
export function decode(bytes: Uint8Array, source: string, encoding?: string): string {
  const guess = () => chardet.detect(bytes, { includeEncodings: USUAL_ENCODINGS, maxBytes: LIMITS.fileBytes }).encoding;
  // The two libraries spell UTF-8 with a byte order mark differently.
  const name = encoding ?? guess()?.replace('-SIG', '');
  if (name === undefined) throw new InputError(source, 'not a text file');
  if (!iconv.encodingExists(name)) throw new UsageError(`unknown encoding: ${name}`);
  // The guess `UTF-16` leaves the byte order to the mark, which iconv-lite does not read.
  const text = iconv.decode(bytes, name, bytes[0] === 0xfe ? { defaultEncoding: 'utf-16be' } : {});
  if (encoding && text.includes('\ufffd') && lostMostAccents(text))
    throw new InputError(source, `is not in ${encoding}: leave out --encoding to have it detected`);
  return text;
}
