// Two ways to sort a file's boundaries by how the subtitler laid them out.
import type { Context } from './context.js';
import { hasDash } from './cues.js';

const DASH_IN_CUE = 0;
const DASH_AT_CUE = 1;
const SAME_LINE = 2;
const NEW_LINE = 3;
const BETWEEN_CUES = 4;

/** By its dash, its line break, or the fifth of the file's gaps that its own is in. */
export function kindByGap({ sentences, gapRanks }: Context, i: number): number {
  const sentence = sentences[i];
  if (hasDash(sentence)) return sentence.startsCue ? DASH_AT_CUE : DASH_IN_CUE;
  if (!sentence.startsCue) return sentence.startsLine ? NEW_LINE : SAME_LINE;
  return BETWEEN_CUES + Math.floor(5 * (gapRanks[i] || 0));
}

/** The characters of a usual line. */
const LINE = 36;

/** By the dashes of the cues on each side, or else by whether one cue could have held them both. */
export function kindByCues({ blocks, gaps }: Context, i: number): number {
  const before = blocks[i - 1];
  const own = blocks[i];
  if (before === own) return 0;
  if (before.dashes + own.dashes > 0) return 1 + +(before.dashes > 0) + 2 * +(own.dashes > 0);
  return 5 + Math.min(2, Math.floor((before.size + own.size) / LINE)) + 3 * +(gaps[i] > 0.5);
}
