import type { Bead } from './bead.js';

/** The indices of the lines that hold anything. */
export const filledLines = (lines: readonly string[]): number[] => lines.flatMap((line, i) => (line.trim() ? i : []));

/**
 * Turns beads over the filled lines into beads over all `aLength` and `bLength` lines.
 * A blank line between two beads is a skip, and one within a bead stays in it.
 */
export function withBlankLines(
  beads: readonly Bead[],
  [aFilled, aLength]: readonly [number[], number],
  [bFilled, bLength]: readonly [number[], number],
): Bead[] {
  const all: Bead[] = [];
  let [a, b] = [0, 0];
  const add = (aEnd: number, bEnd: number, score = 0) => {
    all.push({ a, aEnd, b, bEnd, score });
    [a, b] = [aEnd, bEnd];
  };
  const skipTo = (aNext = aLength, bNext = bLength) => {
    while (a < aNext) add(a + 1, b);
    while (b < bNext) add(a, b + 1);
  };
  for (const bead of beads) {
    skipTo(aFilled[bead.a], bFilled[bead.b]);
    add(
      bead.aEnd > bead.a ? aFilled[bead.aEnd - 1] + 1 : a,
      bead.bEnd > bead.b ? bFilled[bead.bEnd - 1] + 1 : b,
      bead.score,
    );
  }
  skipTo();
  return all;
}
