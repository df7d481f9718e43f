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
