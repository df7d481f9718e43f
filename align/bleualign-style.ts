import { type Anchor, type Band, bandAround } from './band.js';
import { type Bead, isMatched } from './bead.js';
import { type BeadScore, bestPath, type Shape } from './best-path.js';
import { Bleu } from './bleu.js';
import { LengthEvidence } from './length-evidence.js';
import type { TokenLists } from './numbered-text.js';
import { WordEvidence } from './word-evidence.js';

const ANCHOR_SHAPES: Shape[] = [
  [1, 0],
  [0, 1],
  [1, 1],
];
const GAP_SHAPES: Shape[] = [...ANCHOR_SHAPES, [1, 2], [2, 1], [1, 3], [3, 1], [2, 2]];
const MIN_ANCHOR_BLEU = 0.1;
const RADIUS = 25;
const MAX_OPEN_GAP = 20;
/** Lengths count for little beside BLEU, so they decide only where it is silent. */
const LENGTH_WEIGHT = 0.06;
const SKIP_COST = 0.06;
const MERGE_COST = 0.02;

/**
 * Aligns two texts in one language, such as a text and a machine translation of its translation, after Sennrich and
 * Volk's Bleualign. The best rising run of one-to-one pairs by BLEU gives anchors. The gaps between them are then filled:
 * by joining sentences to an anchor where that raises its BLEU, else by length.
 */
export function alignByBleu(a: TokenLists, b: TokenLists, band?: Band): Bead[] {
  const bleu = new Bleu(a, b);
  const pairScore: BeadScore = (a, aEnd, b, bEnd) =>
    a === aEnd || b === bEnd ? 0 : bleu.score(a, aEnd, b, bEnd) - MIN_ANCHOR_BLEU;
  const area = band ?? bandAround(new WordEvidence(a, b).anchors(), a.length, b.length, RADIUS, 2 * RADIUS);
  const anchors = bestPath(area, ANCHOR_SHAPES, pairScore).filter(isMatched);

  const lengths = new LengthEvidence(a, b);
  lengths.learn(anchors);
  const corners = anchors.map(({ a, b }): Anchor => [a, b]);
  return bestPath(bandAround(corners, a.length, b.length, 1, MAX_OPEN_GAP), GAP_SHAPES, (a, aEnd, b, bEnd, needed) => {
    if (a === aEnd || b === bEnd) return -SKIP_COST;
    const fit = LENGTH_WEIGHT * lengths.score(a, aEnd, b, bEnd) - MERGE_COST * (aEnd - a + bEnd - b - 2);
    return fit + 1 <= needed ? -Infinity : fit + bleu.score(a, aEnd, b, bEnd);
  });
}
