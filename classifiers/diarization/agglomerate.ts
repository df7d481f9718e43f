import { numberGroups } from '../../corpora/group-by.js';

export interface Linkage<Cluster> {
  /** Negative for clusters that are better joined. */
  distance(a: Cluster, b: Cluster): number;
  join(a: Cluster, b: Cluster): Cluster;
}

/**
 * Joins the nearest two clusters until no distance is negative. `rivals` lists for each item those it may never join.
 * Gives each item's cluster, numbered in order of first appearance.
 */
export function agglomerate<Cluster>(
  items: readonly Cluster[],
  rivals: readonly (readonly number[])[],
  { distance, join }: Linkage<Cluster>,
): number[] {
  const clusters = new Map(items.entries());
  const barred = rivals.map((list) => new Set(list));
  // Only the pairs that may yet join are kept.
  const near = items.map(() => new Map<number, number>());
  const measure = (a: number, b: number): void => {
    const gap = barred[a].has(b) ? 0 : distance(clusters.get(a) as Cluster, clusters.get(b) as Cluster);
    if (gap < 0) near[Math.max(a, b)].set(Math.min(a, b), gap);
  };
  for (let a = 0; a < items.length; a++) for (let b = 0; b < a; b++) measure(a, b);

  let labels = items.map((_, i) => i);
  for (let pair = nearestPair(near); pair; pair = nearestPair(near)) {
    const [kept, gone] = pair;
    clusters.set(kept, join(clusters.get(kept) as Cluster, clusters.get(gone) as Cluster));
    clusters.delete(gone);
    labels = labels.map((label) => (label === gone ? kept : label));
    for (const rival of barred[gone]) {
      barred[kept].add(rival);
      barred[rival].add(kept);
    }
    for (const stale of pair) {
      near[stale].clear();
      for (const row of near) row.delete(stale);
    }
    for (const other of clusters.keys()) if (other !== kept) measure(kept, other);
  }
  return numberGroups(labels);
}

function nearestPair(near: readonly Map<number, number>[]): [number, number] | null {
  let pair: [number, number] | null = null;
  let least = 0;
  near.forEach((row, a) => {
    row.forEach((gap, b) => {
      if (gap < least) [least, pair] = [gap, [b, a]];
    });
  });
  return pair;
}
