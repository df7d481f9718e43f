// Between beads, which count our sentences, and XCES links, which name a file's own.
import type { Speech } from '../corpora/document.js';
import type { XcesLink } from '../corpora/xces.js';
import { type Bead, isMatched, withSkips } from './bead.js';

/** The ids of the file's own sentences that each of ours draws on. A format with no ids counts from 1. */
export const sentenceIds = ({ sentences }: Speech): string[][] =>
  sentences.map(({ id, laterIds = [] }, i) => [id ?? String(i + 1), ...laterIds]);

/** Finds the range of our sentences that some ids cover, or null if they hold no speech. */
function rangeFinder(speech: Speech): (ids: readonly string[]) => [number, number] | null {
  const ranges = new Map<string, [number, number]>();
  sentenceIds(speech).forEach((ids, i) => {
    for (const id of ids) {
      const range = ranges.get(id);
      if (!range) ranges.set(id, [i, i + 1]);
      // Where a file uses an id twice, the first use stands.
      else if (range[1] === i) range[1]++;
    }
  });
  return (ids) =>
    ids.reduce<[number, number] | null>((whole, id) => {
      const range = ranges.get(id);
      return whole && range ? [Math.min(whole[0], range[0]), Math.max(whole[1], range[1])] : (range ?? whole);
    }, null);
}

/** Beads that cover both documents in order. Links that share one of our sentences, or cross, become one bead. */
export function beadsFromXces(links: readonly XcesLink[], from: Speech, to: Speech): Bead[] {
  const [inFrom, inTo] = [rangeFinder(from), rangeFinder(to)];
  const linked = links.flatMap((link): Bead[] => {
    const [x, y] = [inFrom(link.from), inTo(link.to)];
    return x && y ? [{ a: x[0], aEnd: x[1], b: y[0], bEnd: y[1], score: 0 }] : [];
  });
  const joined: Bead[] = [];
  for (const bead of linked.sort((x, y) => x.a - y.a)) {
    for (let last = joined.at(-1); last && (bead.a < last.aEnd || bead.b < last.bEnd); last = joined.at(-1)) {
      joined.pop();
      bead.a = last.a;
      bead.b = Math.min(bead.b, last.b);
      bead.aEnd = Math.max(bead.aEnd, last.aEnd);
      bead.bEnd = Math.max(bead.bEnd, last.bEnd);
    }
    joined.push(bead);
  }
  return withSkips(joined, from.sentences.length, to.sentences.length);
}

/** Links in which each id stands once: beads that divide one of a file's own sentences are joined. */
export function xcesFromBeads(
  beads: readonly (Bead & { overlap?: number | null })[],
  fromIds: readonly string[][],
  toIds: readonly string[][],
): XcesLink[] {
  const divides = (ids: readonly string[][], at: number) => at > 0 && ids[at]?.[0] === ids[at - 1].at(-1);
  const links: XcesLink[] = [];
  for (let first = 0, next = 1; first < beads.length; first = next++) {
    while (next < beads.length && (divides(fromIds, beads[next].a) || divides(toIds, beads[next].b))) next++;
    const overlaps = beads.slice(first, next).flatMap((bead) => (isMatched(bead) ? (bead.overlap ?? []) : []));
    links.push({
      from: [...new Set(fromIds.slice(beads[first].a, beads[next - 1].aEnd).flat())],
      to: [...new Set(toIds.slice(beads[first].b, beads[next - 1].bEnd).flat())],
      overlap: overlaps.length > 0 ? overlaps.reduce((sum, overlap) => sum + overlap) / overlaps.length : null,
    });
  }
  return links;
}
