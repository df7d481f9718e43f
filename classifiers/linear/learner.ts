import { sigmoid } from '../logistic.js';

/** The sum of the weights that the hashes from `from` up to `to` select. The number of weights is a power of two. */
export function sumWeights(weights: Float32Array, hashes: Int32Array, from: number, to: number): number {
  const mask = weights.length - 1;
  let sum = 0;
  for (let at = from; at < to; at++) sum += weights[hashes[at] & mask];
  return sum;
}

export const RATE = 0.04;

/** Online logistic regression over hashed binary features, with a step size for each weight (AdaGrad). */
export class Learner {
  private readonly squaredGradients: Float32Array;

  /** `damping` starts each weight's sum of squared gradients, so that a feature seen once cannot move far. */
  constructor(
    readonly weights: Float32Array,
    public rate = RATE,
    damping = 2,
  ) {
    this.squaredGradients = new Float32Array(weights.length).fill(damping);
  }

  /** One step towards `target`, the probability of a new turn. `offset` is log-odds that come from elsewhere. */
  learn(hashes: Int32Array, from: number, to: number, target: number, offset = 0): void {
    const { weights, squaredGradients } = this;
    const gradient = sigmoid(offset + sumWeights(weights, hashes, from, to)) - target;
    const squared = gradient * gradient;
    const step = this.rate * gradient;
    const mask = weights.length - 1;
    for (let at = from; at < to; at++) {
      const index = hashes[at] & mask;
      const sum = squaredGradients[index] + squared;
      squaredGradients[index] = sum;
      weights[index] -= step / Math.sqrt(sum);
    }
  }
}
