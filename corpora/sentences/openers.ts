// Dialogue dashes and chevrons: where a line shows that someone else speaks.

import { DIGIT, kindAt } from '../languages/characters.js';

/** Hyphens and dashes of every width, and the tatweel that Arabic subtitlers use for one. */
const DASH = '[-‐‑‒–—―−－﹣﹘⁃─ـ]';
/** Two hyphens before a small letter take up a sentence that was broken off. */
const LEADING = new RegExp(`^(?:(>>+|＞＞|››|≫|»(?= [A-Z][^«»]*$))|(?!-{2,} ?\\p{Ll})\\*?${DASH}+|_(?= )) ?`, 'u');
const QUOTE_THEN_DASH = new RegExp(`^(["“«] ?)${DASH} ?`);
/** A second speaker on the same line: chevrons, or a dash or a label after the end of a sentence. */
const INNER = new RegExp(
  [
    ' (?=>>)',
    `(?<=[.!?…。！？؟♪#\\])]["”»]?|--) (?=${DASH}(?!${DASH}) ?[^\\s\\p{Ll}])`,
    // A few capitals before a full stop are the title in a label.
    `(?<=[.!?…♪\\])]["”»]?|--)(?<!(?:^|[- ])\\p{Lu}{1,4}\\.) (?=\\p{Lu}{2}[\\p{Lu} '#\\d]{0,20}:)`,
    `(?<=[^.][.!?]) (?=${DASH} ?\\p{Ll})`,
    '(?<=[.!?。！？])(?=-[ \\p{Lu}\\p{Lo}])(?<!\\.\\p{L}\\.)',
    '(?<=\\p{sc=Han}) (?=-\\p{sc=Han})',
  ].join('|'),
  'u',
);
/** In a line that opens with a dash, the next one needs no closing mark before it. */
const NEXT_DASH = new RegExp(` (?=${DASH}(?: ?\\p{Lo}|\\p{Lu}))`, 'u');

/** A quick test that every line of several speakers passes, and a hyphenated word does not. */
export const INNER_OPENER_HINT = new RegExp(`[ .!?。！？]${DASH}|>>|:`);

export function splitAtOpeners(line: string): string[] {
  if (!INNER_OPENER_HINT.test(line)) return [line];
  return line.split(INNER).flatMap((piece) => (LEADING.test(piece) ? piece.split(NEXT_DASH) : piece));
}

/** The mark that opens a text, and the text without it. */
export function leadingOpener(text: string): { opener: 'dash' | 'chevrons'; rest: string } | null {
  if (kindAt(text, 0) >= DIGIT && text[0] !== 'ـ') return null;
  const match = LEADING.exec(text);
  if (match) return { opener: match[1] ? 'chevrons' : 'dash', rest: text.slice(match[0].length) };
  const quoted = QUOTE_THEN_DASH.exec(text);
  return quoted && { opener: 'dash', rest: quoted[1] + text.slice(quoted[0].length) };
}
