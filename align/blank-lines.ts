import { type Bead, withSkips } from './bead.js';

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
  const placed = beads.map(({ a, aEnd, b, bEnd, score }) => {
    const [aFirst, bFirst] = [aFilled[a] ?? aLength, bFilled[b] ?? bLength];
    return {
      a: aFirst,
      aEnd: aEnd > a ? aFilled[aEnd - 1] + 1 : aFirst,
      b: bFirst,
      bEnd: bEnd > b ? bFilled[bEnd - 1] + 1 : bFirst,
      score,
    };
  });
  return withSkips(placed, aLength, bLength);
}
