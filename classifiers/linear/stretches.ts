import type { FeatureTable } from '../../features/extractor.js';
import { type Random, shuffledOrder } from '../random.js';

/** A document's features, and what to learn at each boundary. */
export interface Examples {
  table: FeatureTable;
  targets: Float32Array;
}

/** The boundaries from `from` up to `to`. Neighbours are learnt together, since the network reads them together. */
export interface Stretch extends Examples {
  from: number;
  to: number;
}

const LENGTH = 24;
/** How many stretches wait at once: those of a few hundred documents. */
const POOL = 8192;

/** Cuts documents into stretches and mixes them, in constant memory. */
export function* mixedStretches(documents: Iterable<Examples>, random: Random): Generator<Stretch> {
  let pool: Stretch[] = [];
  function* drain(): Generator<Stretch> {
    for (const index of shuffledOrder(pool.length, random)) yield pool[index];
    pool = [];
  }
  for (const { table, targets } of documents) {
    for (let from = 1; from < table.count; from += LENGTH) {
      const to = Math.min(table.count, from + LENGTH);
      if (!targets.subarray(from, to).every(Number.isNaN)) pool.push({ table, targets, from, to });
    }
    if (pool.length >= POOL) yield* drain();
  }
  yield* drain();
}
