import { type FeatureTable, MOST_HASHES } from '../../features/extractor.js';
import { type Random, shuffledOrder } from '../random.js';
import type { Learner } from './learner.js';
import type { NetworkLearner } from './network.js';
import { CHOICES, MEASURES, type NetworkInputs } from './network-inputs.js';

/** Enough for the examples of many documents to mix. */
const CAPACITY = 1 << 16;

/** Examples waiting to be learnt in random order. */
export class Batch {
  private count = 0;
  private readonly hashes = new Int32Array(CAPACITY * MOST_HASHES);
  private readonly starts = new Int32Array(CAPACITY + 1);
  private readonly choices = new Int32Array(CAPACITY * CHOICES);
  private readonly measures = new Float32Array(CAPACITY * MEASURES);
  private readonly logOdds = new Float32Array(CAPACITY);
  private readonly targets = new Float32Array(CAPACITY);
  private readonly importances = new Float32Array(CAPACITY);

  get isFull(): boolean {
    return this.count === CAPACITY;
  }

  add(
    table: FeatureTable,
    inputs: NetworkInputs,
    i: number,
    logOdds: number,
    target: number,
    importance: number,
  ): void {
    const at = this.count++;
    this.starts[at + 1] = table.writeHashes(i, this.hashes, this.starts[at]);
    inputs.write(i, this.choices, at * CHOICES, this.measures, at * MEASURES);
    this.logOdds[at] = logOdds;
    this.targets[at] = target;
    this.importances[at] = importance;
  }

  /** Learns the examples and forgets them. */
  teach(linear: Learner, network: NetworkLearner | null, random: Random): void {
    const { hashes, starts, choices, measures, logOdds, targets, importances } = this;
    const order = shuffledOrder(this.count, random);
    for (const at of order) linear.learn(hashes, starts[at], starts[at + 1], targets[at], importances[at]);
    if (network)
      for (const at of order)
        network.learn(choices, at * CHOICES, measures, at * MEASURES, logOdds[at], targets[at], importances[at]);
    this.count = 0;
  }
}
