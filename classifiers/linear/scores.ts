import { type FeatureTable, MOST_HASHES } from '../../features/extractor.js';
import { sumWeights } from './learner.js';

/** The first pass: the linear model's log-odds at each boundary, and the part of them that comes from words. */
export interface Scores {
  total: Float32Array;
  words: Float32Array;
}

const hashes = new Int32Array(MOST_HASHES);

export function scoreBoundaries(weights: Float32Array, table: FeatureTable): Scores {
  const total = new Float32Array(table.count);
  const words = new Float32Array(table.count);
  for (let i = 1; i < table.count; i++) {
    const end = table.writeHashes(i, hashes, 0);
    words[i] = sumWeights(weights, hashes, table.wordlessTerms, end);
    total[i] = sumWeights(weights, hashes, 0, table.wordlessTerms) + words[i];
  }
  return { total, words };
}
