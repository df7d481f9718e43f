import type { Band } from './band.js';
import type { Bead } from './bead.js';

/** How many items a bead takes from each text. */
export type Shape = readonly [a: number, b: number];

/**
 * What a bead is worth; `-Infinity` forbids it, which skips must never be. A bead worth `needed` or less will not be
 * chosen, so a score that can tell cheaply may return `-Infinity` at once.
 */
export type BeadScore = (a: number, aEnd: number, b: number, bEnd: number, needed: number) => number;

/**
 * The beads that cover both texts in order with the highest total score: the dynamic programme of every aligner.
 * `shapes` must include the skips `[1, 0]` and `[0, 1]`; ties go to the earlier shape. Time and memory follow the band's area.
 */
export function bestPath({ from, to }: Band, shapes: readonly Shape[], score: BeadScore): Bead[] {
  const rows = from.length;
  const takesA = Int32Array.from(shapes, (shape) => shape[0]);
  const takesB = Int32Array.from(shapes, (shape) => shape[1]);
  // Cell (a, b) is stored at origin[a] + b.
  const origin = new Int32Array(rows);
  let cells = 0;
  for (let a = 0; a < rows; a++) {
    origin[a] = cells - from[a];
    cells += to[a] - from[a] + 1;
  }
  const totals = new Float64Array(cells);
  const chosen = new Uint8Array(cells);

  for (let aEnd = 0; aEnd < rows; aEnd++) {
    for (let bEnd = aEnd === 0 ? 1 : from[aEnd]; bEnd <= to[aEnd]; bEnd++) {
      let best = -Infinity;
      let bestShape = 0;
      for (let shape = 0; shape < takesA.length; shape++) {
        const a = aEnd - takesA[shape];
        const b = bEnd - takesB[shape];
        if (a < 0 || b < from[a] || b > to[a]) continue;
        const before = totals[origin[a] + b];
        const total = before + score(a, aEnd, b, bEnd, best - before);
        if (total > best) {
          best = total;
          bestShape = shape;
        }
      }
      totals[origin[aEnd] + bEnd] = best;
      chosen[origin[aEnd] + bEnd] = bestShape;
    }
  }

  const beads: Bead[] = [];
  for (let aEnd = rows - 1, bEnd = to[aEnd]; aEnd > 0 || bEnd > 0; ) {
    const cell = origin[aEnd] + bEnd;
    const a = aEnd - takesA[chosen[cell]];
    const b = bEnd - takesB[chosen[cell]];
    beads.push({ a, aEnd, b, bEnd, score: totals[cell] - totals[origin[a] + b] });
    aEnd = a;
    bEnd = b;
  }
  return beads.reverse();
}
