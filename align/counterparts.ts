import { type Bead, isMatched } from './bead.js';

/** What a boundary between two sentences of one subtitle corresponds to in another. */
export interface Counterpart<Link extends Bead = Bead> {
  /** The links of the sentences before and after the boundary: the same link if the boundary lies inside one. */
  before: Link;
  after: Link;
}

/**
 * For each sentence of the links' first text, the counterpart of its boundary with the sentence before;
 * null unless both sentences are linked to something.
 */
export function counterparts<Link extends Bead>(links: readonly Link[], length: number): (Counterpart<Link> | null)[] {
  const linkOf = new Array<Link | null>(length).fill(null);
  for (const link of links) if (isMatched(link)) linkOf.fill(link, link.a, link.aEnd);
  return linkOf.map((after, i) => {
    const before = linkOf[i - 1];
    return before && after ? { before, after } : null;
  });
}

/** Whether the other subtitle makes one sentence of the two. */
export const isMerged = ({ before, after }: Counterpart): boolean => before === after && after.bEnd - after.b === 1;
