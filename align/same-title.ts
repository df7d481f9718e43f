import { sumOf } from '../corpora/numbers.js';
import type { TokenLists } from './numbered-text.js';
import type { Support } from './word-support.js';

/** The share of a text, at its start or end, that may be a recap or a preview of a neighbouring episode. */
const RECAP = 0.1;

/** Unrelated titles share stock phrases, which place under 1% of a film's words but can be much of a short clip. */
const wordsToProveTitle = (words: number): number => Math.max(1, 0.04 * words, Math.min(0.3 * words, 60));

const countWords = (text: TokenLists): number => sumOf(text, (words) => words.length);

const isAtAnEnd = (index: number, length: number): boolean => Math.min(index, length - 1 - index) < RECAP * length;

/** Whether enough of `said` was found in a script, of `written` lines in `speeches` speeches, to show that it is its own. */
export function isSameTitle(
  said: TokenLists,
  written: TokenLists,
  found: readonly (Support | null)[],
  speeches: number,
): boolean {
  const shorter = Math.min(countWords(said), countWords(written));
  let [placed, atEnds] = [0, 0];
  found.forEach((support, i) => {
    if (!support) return;
    placed += said[i].length;
    if (isAtAnEnd(i, said.length) || isAtAnEnd(support.firstSpeech, speeches)) atEnds += said[i].length;
  });
  return placed - Math.min(atEnds, RECAP * shorter) >= wordsToProveTitle(shorter);
}
