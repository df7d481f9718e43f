/** Items `a` to `aEnd` (exclusive) of one text go with `b` to `bEnd` of the other. One side may be empty. */
export interface Bead {
  a: number;
  aEnd: number;
  b: number;
  bEnd: number;
  /** What the aligner's own score gave it: higher is better. */
  score: number;
}

export const isMatched = ({ a, aEnd, b, bEnd }: Bead): boolean => aEnd > a && bEnd > b;

export const isOneToOne = ({ a, aEnd, b, bEnd }: Bead): boolean => aEnd - a === 1 && bEnd - b === 1;

/** The beads, which are in order, with a skip for each item of the two texts that they leave out. */
export function withSkips(beads: readonly Bead[], aLength: number, bLength: number): Bead[] {
  const all: Bead[] = [];
  let [a, b] = [0, 0];
  const skipTo = (aNext: number, bNext: number) => {
    while (a < aNext) all.push({ a, aEnd: ++a, b, bEnd: b, score: 0 });
    while (b < bNext) all.push({ a, aEnd: a, b, bEnd: ++b, score: 0 });
  };
  for (const bead of beads) {
    skipTo(bead.a, bead.b);
    all.push(bead);
    [a, b] = [bead.aEnd, bead.bEnd];
  }
  skipTo(aLength, bLength);
  return all;
}
