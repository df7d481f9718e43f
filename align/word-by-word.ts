import { type Anchor, bandAround } from './band.js';
import { isMatched } from './bead.js';
import { bestPath, type Shape } from './best-path.js';
import { type NumberedText, Numbering, numberText, type TokenLists } from './numbered-text.js';

const SHAPES: Shape[] = [
  [1, 1],
  [1, 0],
  [0, 1],
];
const RADIUS = 3;
const MAX_OPEN_GAP = 150;
/** A match is worth more for each side on which it goes on, or on which both sentences end. */
const RUN_BONUS = 1;
const EDGE_BONUS = 0.6;

/** For each word of `a`, the index of the same word in `b`, or -1. Words are counted through the whole text. */
export function matchWords(a: TokenLists, b: TokenLists, anchors: readonly Anchor[]): Int32Array {
  const words = new Numbering<string>();
  const [aText, bText] = [numberText(a, words), numberText(b, words)];
  const [x, y] = [aText.items, bText.items];
  const [xEdges, yEdges] = [sentenceEdges(aText), sentenceEdges(bText)];
  const beads = bestPath(bandAround(anchors, x.length, y.length, RADIUS, MAX_OPEN_GAP), SHAPES, (i, iEnd, j, jEnd) => {
    if (i === iEnd || j === jEnd) return 0;
    if (x[i] !== y[j]) return -Infinity;
    const runs = Number(i > 0 && j > 0 && x[i - 1] === y[j - 1]) + Number(iEnd < x.length && x[iEnd] === y[jEnd]);
    return 1 + RUN_BONUS * runs + EDGE_BONUS * ((xEdges[i] & yEdges[j]) + (xEdges[iEnd] & yEdges[jEnd]));
  });
  const matches = new Int32Array(x.length).fill(-1);
  for (const bead of beads) if (isMatched(bead)) matches[bead.a] = bead.b;
  return matches;
}

function sentenceEdges({ items, starts }: NumberedText): Uint8Array {
  const edges = new Uint8Array(items.length + 1);
  for (const start of starts) edges[start] = 1;
  return edges;
}
