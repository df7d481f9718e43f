import { sigmoid } from '../logistic.js';

export const DEPTH = 4;
export const LEAVES = 2 ** DEPTH;
export const FORKS = LEAVES - 1;

/** Full trees whose leaves add up to log-odds. Each is stored level by level, so it needs no pointers. */
export interface Forest {
  bias: number;
  /** For each fork, the feature that it reads. A value above the threshold goes right. */
  features: number[];
  thresholds: number[];
  leaves: number[];
}

export function forestScore({ bias, features, thresholds, leaves }: Forest, row: Float32Array): number {
  let sum = bias;
  for (let fork = 0, leaf = 0; leaf < leaves.length; fork += FORKS, leaf += LEAVES) {
    let node = 0;
    for (let level = 0; level < DEPTH; level++) {
      node = 2 * node + 1 + Number(row[features[fork + node]] > thresholds[fork + node]);
    }
    sum += leaves[leaf + node - FORKS];
  }
  return sum;
}

export const forestProbability = (forest: Forest, row: Float32Array): number => sigmoid(forestScore(forest, row));
