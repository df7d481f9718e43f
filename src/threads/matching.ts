/**
 * The greatest total weight of a one-to-one matching, by the Hungarian method. `rows[r]` maps columns to positive
 * weights. Only the edges that exist are walked: a thread overlaps few others, however long its scene is.
 */
export function heaviestMatching(rows: readonly ReadonlyMap<number, number>[]): number {
  // Each row also has a column of its own, of no weight, in which it stays unmatched.
  const edges = rows.map((row, r) => new Map([...row, [-1 - r, 0]]));
  const rowPrices = rows.map(() => 0);
  const columnPrices = new Map<number, number>();
  const owners = new Map<number, number>();
  const matches: number[] = [];

  for (let start = 0; start < rows.length; start++) {
    const open = new Map<number, number>();
    const closed = new Map<number, number>();
    const reachedFrom = new Map<number, number>();
    let [column, distance] = [0, 0];
    for (let row: number | undefined = start; row !== undefined; row = owners.get(column)) {
      for (const [to, weight] of edges[row]) {
        const cost = distance - weight - rowPrices[row] - (columnPrices.get(to) ?? 0);
        if (closed.has(to) || cost >= (open.get(to) ?? Number.POSITIVE_INFINITY)) continue;
        open.set(to, cost);
        reachedFrom.set(to, row);
      }
      [column, distance] = [...open].reduce((best, next) => (next[1] < best[1] ? next : best));
      open.delete(column);
      closed.set(column, distance);
    }
    rowPrices[start] += distance;
    for (const [passed, at] of closed) {
      const owner = owners.get(passed);
      if (owner !== undefined) rowPrices[owner] += distance - at;
      columnPrices.set(passed, (columnPrices.get(passed) ?? 0) - (distance - at));
    }
    for (let row = -1; row !== start; ) {
      row = reachedFrom.get(column) as number;
      owners.set(column, row);
      [matches[row], column] = [column, matches[row]];
    }
  }
  return matches.reduce((sum, column, row) => sum + (edges[row].get(column) as number), 0);
}
