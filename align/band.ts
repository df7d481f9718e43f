import { countWhile } from '../corpora/bisect.js';
import type { Bead } from './bead.js';

/** A place in each text, believed to go together. */
export type Anchor = readonly [a: number, b: number];

/** The cells to search. With `a` items of the first text used, `from[a]` to `to[a]` (inclusive) of the second may be. */
export interface Band {
  from: Int32Array;
  to: Int32Array;
}

/**
 * The cells within `radius` of a line from corner to corner through `anchors`, which must not run backwards.
 * Between two anchors the whole rectangle is kept if its shorter side is at most `openGap`, since a cut may lie anywhere in it.
 */
export function bandAround(
  anchors: readonly Anchor[],
  aLength: number,
  bLength: number,
  radius: number,
  openGap = 0,
): Band {
  const low = new Int32Array(aLength + 1).fill(bLength);
  const high = new Int32Array(aLength + 1);
  let [a0, b0] = [0, 0];
  for (const [a1, b1] of [...anchors, [aLength, bLength]]) {
    const open = Math.min(a1 - a0, b1 - b0) <= openGap;
    const slope = (b1 - b0) / (a1 - a0);
    for (let a = a0; a <= a1; a++) {
      low[a] = Math.min(low[a], open ? b0 : b0 + Math.floor((a - a0) * slope));
      high[a] = Math.max(high[a], open ? b1 : Math.min(b1, b0 + Math.ceil((a - a0 + 1) * slope)));
    }
    [a0, b0] = [a1, b1];
  }
  return {
    from: low.map((b, a) => Math.max(0, Math.min(b - radius, low[Math.max(0, a - radius)]))),
    to: high.map((b, a) => Math.min(bLength, Math.max(b + radius, high[Math.min(aLength, a + radius)]))),
  };
}

/** The longest run of `anchors` that rises on both sides. */
export function longestChain(anchors: readonly Anchor[]): Anchor[] {
  const sorted = anchors.toSorted((x, y) => x[0] - y[0] || y[1] - x[1]);
  const tails: number[] = [];
  const previous = new Int32Array(sorted.length);
  sorted.forEach(([, b], index) => {
    const low = countWhile(tails, (tail) => sorted[tail][1] < b);
    previous[index] = low > 0 ? tails[low - 1] : -1;
    tails[low] = index;
  });
  const chain: Anchor[] = [];
  for (let index = tails.at(-1) ?? -1; index >= 0; index = previous[index]) chain.push(sorted[index]);
  return chain.reverse();
}

/** The cells within `radius` of an earlier path. */
export function bandAlong(beads: readonly Bead[], radius: number): Band {
  const { aEnd = 0, bEnd = 0 } = beads.at(-1) ?? {};
  return bandAround(
    beads.map(({ a, b }) => [a, b]),
    aEnd,
    bEnd,
    radius,
  );
}
