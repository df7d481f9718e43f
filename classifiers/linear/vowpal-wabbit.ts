import type { LabelledDocument } from '../../corpora/labelled.js';
import { type FeatureTable, MOST_HASHES } from '../../features/extractor.js';
import { HASH_BITS } from './model.js';

const MASK = 2 ** HASH_BITS - 1;

/**
 * A line in Vowpal Wabbit's text format for each labelled boundary: 1 for a new turn, -1 for the same.
 * Features are the numbers of their weights, so VW sees exactly what our learner does, crosses included.
 */
export function formatVowpalWabbit(table: FeatureTable, { newTurn }: LabelledDocument): string {
  const hashes = new Int32Array(MOST_HASHES);
  let lines = '';
  for (let i = 1; i < table.count; i++) {
    if (newTurn[i] === null) continue;
    const indexes = hashes.subarray(0, table.writeHashes(i, hashes, 0)).map((hash) => hash & MASK);
    lines += `${newTurn[i] ? 1 : -1} | ${indexes.join(' ')}\n`;
  }
  return lines;
}
