// What each UTF-16 code unit is, worked out when first met: a table look-up is far cheaper than a regular expression.

export const SPACE = 1;
export const PUNCTUATION = 2;
export const DIGIT = 3;
export const LOWER = 4;
export const UPPER = 5;
/** A letter of a script with no capitals, or a combining mark. */
export const CASELESS = 6;
/** A letter of a script that puts no space between words. */
export const UNSPACED = 7;

const TESTS: [RegExp, number][] = [
  [/[\u200c\u200d]/, CASELESS],
  [/[\s\p{Cc}\p{Cf}]/u, SPACE],
  [/\p{N}/u, DIGIT],
  [/\p{Ll}/u, LOWER],
  [/[\p{Lu}\p{Lt}]/u, UPPER],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u, UNSPACED],
  [/[\p{L}\p{M}\p{Cs}]/u, CASELESS],
];

const kinds = new Uint8Array(0x10000);

function learnKind(code: number): number {
  const character = String.fromCharCode(code);
  kinds[code] = TESTS.find(([test]) => test.test(character))?.[1] ?? PUNCTUATION;
  return kinds[code];
}

/** Letters and digits are the kinds from `DIGIT` up. */
export const kindOf = (code: number): number => kinds[code] || learnKind(code);

/** Beyond either end of the text there is space. */
export const kindAt = (text: string, at: number): number =>
  at >= 0 && at < text.length ? kindOf(text.charCodeAt(at)) : SPACE;

/** The offset of the first letter or digit at or after `from`, or the text's length. */
export function firstWordAt(text: string, from = 0): number {
  let at = from;
  while (at < text.length && kindOf(text.charCodeAt(at)) < DIGIT) at++;
  return at;
}

export const hasWords = (text: string): boolean => firstWordAt(text) < text.length;
