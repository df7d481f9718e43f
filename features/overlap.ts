import type { Wording } from './text/wording.js';
import type { Words } from './text/words.js';

/** A word is rare when it is less than this share of the file, or occurs only a few times. */
const RARE_SHARE = 1 / 1000;
const FEW = 4;

/** How the words of each sentence echo those before it. */
export interface Overlap {
  /** How many of its words the sentence before has too, and how many of those are rare in the file. */
  shared: Int32Array;
  rare: Int32Array;
  /** How many of its rare words were last used two sentences before. */
  rareSkipping: Int32Array;
}

export function findOverlap({ distinct, tokens }: Words, wordings: readonly Wording[]): Overlap {
  const [shared, rare, rareSkipping] = [0, 0, 0].map(() => new Int32Array(wordings.length));
  const rareCount = Math.max(FEW, RARE_SHARE * tokens.length);
  const lastUse = new Int32Array(distinct.length).fill(-3);
  for (let i = 0; i < wordings.length; i++) {
    const { words } = wordings[i];
    for (const { id, count } of words) {
      const distance = i - lastUse[id];
      if (distance === 1) shared[i]++;
      if (count > rareCount) continue;
      if (distance === 1) rare[i]++;
      else if (distance === 2) rareSkipping[i]++;
    }
    for (const { id } of words) lastUse[id] = i;
  }
  return { shared, rare, rareSkipping };
}
