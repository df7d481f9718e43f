import type { Anchor } from './band.js';
import { Numbering, numberText, sentenceOfItems, type TokenLists } from './numbered-text.js';
import { followPhrases } from './shared-phrases.js';

/** A script cut as the film was: its scenes in the subtitles' order, and long unspoken stretches left out. */
export interface Recut {
  /** Indices of the script's sentences. One may come twice. */
  order: number[];
  /** Shared phrases, as a word of the subtitles and a word of the sentences in `order`. */
  wordAnchors: Anchor[];
  /** The same places, as a sentence of the subtitles and an index into `order`. */
  sentenceAnchors: Anchor[];
  /** How often the subtitles go back in the script by more than a few lines. */
  moves: number;
}

const SWAPPED_LINES = 10;

export function recutScript(said: TokenLists, written: TokenLists): Recut {
  const words = new Numbering<string>();
  const [a, b] = [numberText(said, words), numberText(written, words)];
  const [aSentence, bSentence] = [sentenceOfItems(a), sentenceOfItems(b)];
  const recut: Recut = { order: [], wordAnchors: [], sentenceAnchors: [], moves: 0 };
  let wordCount = 0;
  const keep = (from: number, to: number) => {
    for (let j = Math.max(0, from); j < Math.min(to, written.length); j++) {
      recut.order.push(j);
      wordCount += written[j].length;
    }
  };
  /** The script sentences on each side of a cut that `unplaced` subtitle sentences could come from. */
  const margin = (unplaced: number) => 2 * unplaced + 2;

  let [i0, j0, word0] = [0, -1, -1];
  for (const [aWord, bWord] of followPhrases(a.items, b.items)) {
    const [i, j] = [aSentence[aWord], bSentence[bWord]];
    if (bWord > word0 && j - j0 <= 2 * margin(i - i0)) keep(j0 + 1, j + 1);
    else {
      if (j0 >= 0) keep(j0 + 1, j0 + 1 + margin(i - i0));
      keep(j - margin(i - i0), j + 1);
      if (j < j0 - SWAPPED_LINES) recut.moves++;
    }
    recut.wordAnchors.push([aWord, wordCount - (b.starts[j + 1] - bWord)]);
    recut.sentenceAnchors.push([i, recut.order.length - 1]);
    [i0, j0, word0] = [i, j, bWord];
  }
  keep(j0 + 1, j0 + 1 + margin(said.length - i0));
  return recut;
}
