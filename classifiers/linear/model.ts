import type { Family } from '../../features/family-names.js';
import type { TagTable } from '../../features/text/tags.js';
import type { Network } from './network.js';

export const HASH_BITS = 20;

/** One set of weights, for any number of languages. */
export interface LinearModel {
  /** The languages whose words it has learnt. It reads all others by the features that need no words. */
  languages: string[];
  /** The feature families that it does without. */
  without: Family[];
  tags: TagTable;
  /** By feature hash. */
  weights: Float32Array;
  /** Its log-odds are added to the sum of the weights. */
  network: Network;
}
