import { sigmoid } from '../logistic.js';
import type { Random } from '../random.js';
import { CHOICES, MEASURES, ROWS } from './network-inputs.js';

export const HIDDEN = 32;

/** One hidden layer that corrects the linear model's log-odds. */
export class Network {
  /** The hidden units' values after the last call of `correction`. */
  readonly hidden = new Float64Array(HIDDEN);

  /** A row of `HIDDEN` weights for each input, and a weight for each hidden unit. */
  constructor(
    readonly inputWeights: Float32Array,
    readonly outputWeights: Float32Array,
  ) {}

  static random(random: Random): Network {
    const spread = (length: number, size: number) => Float32Array.from({ length }, () => (2 * random() - 1) * size);
    return new Network(spread(ROWS * HIDDEN, 0.03), spread(HIDDEN, 0.2));
  }

  correction(choices: Int32Array, choicesAt: number, measures: Float32Array, measuresAt: number): number {
    const { inputWeights: weights, outputWeights, hidden } = this;
    // Four units at a time stay in registers, which is twice as fast as adding up in an array.
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let k = 0; k < CHOICES; k++) {
        const at = (Math.imul(choices[choicesAt + k], HIDDEN) + unit) | 0;
        a += weights[at];
        b += weights[at + 1];
        c += weights[at + 2];
        d += weights[at + 3];
      }
      for (let k = 0, at = unit; k < MEASURES; k++, at += HIDDEN) {
        const value = measures[measuresAt + k];
        a += value * weights[at];
        b += value * weights[at + 1];
        c += value * weights[at + 2];
        d += value * weights[at + 3];
      }
      hidden[unit] = a;
      hidden[unit + 1] = b;
      hidden[unit + 2] = c;
      hidden[unit + 3] = d;
    }
    let sum = 0;
    for (let unit = 0; unit < HIDDEN; unit++) {
      hidden[unit] = (hidden[unit] + Math.abs(hidden[unit])) / 2;
      sum += hidden[unit] * outputWeights[unit];
    }
    return sum;
  }
}

const OUTPUT_RATE = 0.3;

export class NetworkLearner {
  rate = 0;
  private readonly active = new Int32Array(HIDDEN);
  private readonly steps = new Float64Array(HIDDEN);
  private readonly squaredGradients = new Float32Array(ROWS).fill(10);
  private readonly squaredOutputGradients = new Float32Array(HIDDEN).fill(10);

  constructor(readonly network: Network) {}

  learn(
    choices: Int32Array,
    choicesAt: number,
    measures: Float32Array,
    measuresAt: number,
    logOdds: number,
    target: number,
    importance: number,
  ): void {
    const { network, active, steps, squaredGradients, squaredOutputGradients, rate } = this;
    const { inputWeights, outputWeights, hidden } = network;
    const gradient =
      importance * (sigmoid(logOdds + network.correction(choices, choicesAt, measures, measuresAt)) - target);
    let count = 0;
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (hidden[unit] === 0) continue;
      active[count] = unit;
      steps[count++] = rate * gradient * outputWeights[unit];
      const own = gradient * hidden[unit];
      squaredOutputGradients[unit] += own * own;
      outputWeights[unit] -= (OUTPUT_RATE * rate * own) / Math.sqrt(squaredOutputGradients[unit]);
    }
    for (let k = 0; k < MEASURES + CHOICES; k++) {
      const row = k < MEASURES ? k : choices[choicesAt + k - MEASURES];
      const value = k < MEASURES ? measures[measuresAt + k] : 1;
      squaredGradients[row] += gradient * gradient;
      const scale = value / Math.sqrt(squaredGradients[row]);
      for (let n = 0, at = row * HIDDEN; n < count; n++) inputWeights[at + active[n]] -= scale * steps[n];
    }
  }
}
