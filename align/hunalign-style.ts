import { type Band, longestChain } from './band.js';
import type { Bead } from './bead.js';
import { type BeadScore, bestPath, type Shape } from './best-path.js';
import { LengthEvidence } from './length-evidence.js';
import type { TokenLists } from './numbered-text.js';
import { bandToRealign, searchFromAnchors } from './search.js';
import { ShapePrior } from './shape-prior.js';
import { WordEvidence } from './word-evidence.js';

/** Every shape of up to `most` sentences in all, the smallest first. */
function shapesUpTo(most: number): Shape[] {
  const shapes: Shape[] = [
    [1, 0],
    [0, 1],
  ];
  for (let size = 2; size <= most; size++) for (let a = 1; a < size; a++) shapes.push([a, size - a]);
  return shapes;
}

const FIRST_SHAPES = shapesUpTo(3);
const ALL_SHAPES = shapesUpTo(6);
const REALIGNMENT_RADII = [1, 0];
/** The least fit of lengths for a merger, less one for each of its sentences. */
const MIN_MERGER_FIT = -6;

export interface LengthAlignmentOptions {
  /** Where to look, if the caller knows. */
  band?: Band;
  /** Further pairs of texts with the same sentences, such as `a` machine-translated and `b`. */
  views?: readonly (readonly [TokenLists, TokenLists])[];
  /** A realignment for each: how many sentences it may stray from the path before it. */
  radii?: readonly number[];
}

/**
 * Aligns two texts after Varga et al.'s hunalign: by sentence length and shared words, then again with a dictionary
 * learnt from the first result. A bead's score is its log-odds against chance.
 */
export function alignByLength(
  a: TokenLists,
  b: TokenLists,
  { band, views = [], radii = REALIGNMENT_RADII }: LengthAlignmentOptions = {},
): Bead[] {
  const prior = new ShapePrior(a, b);
  const lengths = new LengthEvidence(a, b);
  const words = [[a, b], ...views].map(([a, b]) => new WordEvidence(a, b));

  const score: BeadScore = (a, aEnd, b, bEnd) => {
    let total = prior.score(a, aEnd, b, bEnd);
    if (a === aEnd || b === bEnd) return total;
    const fit = lengths.score(a, aEnd, b, bEnd);
    // Words cost most of the time, and seldom save a merger whose lengths are this far apart.
    const size = aEnd - a + bEnd - b;
    if (size > 2 && fit - size < MIN_MERGER_FIT) return -Infinity;
    total += fit;
    // The views repeat each other, so they are averaged.
    for (const view of words) total += view.score(a, aEnd, b, bEnd) / words.length;
    return total;
  };

  let beads = band
    ? bestPath(band, FIRST_SHAPES, score)
    : searchFromAnchors(longestChain(words.flatMap((view) => view.anchors())), a.length, b.length, FIRST_SHAPES, score);
  for (const radius of radii) {
    for (const evidence of [prior, lengths, ...words]) evidence.learn(beads);
    beads = bestPath(bandToRealign(beads, radius), ALL_SHAPES, score);
  }
  return beads;
}
