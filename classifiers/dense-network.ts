// A small network that corrects given log-odds from a few dozen measurements.
import { sigmoid } from './logistic.js';
import { seededRandom } from './random.js';

/** One rectified hidden layer. Each unit has a weight for each input, then a bias. */
export interface DenseNetwork {
  units: number[][];
  output: number[];
}

export interface Example {
  inputs: ArrayLike<number>;
  /** The log-odds to correct. */
  prior: number;
  label: boolean;
}

function activate(weights: readonly number[], inputs: ArrayLike<number>): number {
  let sum = weights[inputs.length];
  for (let k = 0; k < inputs.length; k++) sum += weights[k] * inputs[k];
  return Math.max(0, sum);
}

/** What to add to the log-odds. */
export function correction({ units, output }: DenseNetwork, inputs: ArrayLike<number>): number {
  let sum = 0;
  for (let unit = 0; unit < units.length; unit++) sum += output[unit] * activate(units[unit], inputs);
  return sum;
}

const UNITS = 24;
const PASSES = 6;
const RATE = 0.005;

/** Stochastic gradient descent on the log loss, at a falling rate. The same examples give the same network. */
export function trainDenseNetwork(examples: readonly Example[]): DenseNetwork {
  const random = seededRandom(1);
  const draw = (length: number) => Array.from({ length }, () => (random() - 0.5) * 0.4);
  const size = examples[0].inputs.length;
  const units = Array.from({ length: UNITS }, () => draw(size + 1));
  const output = draw(UNITS);
  const hidden = new Float64Array(UNITS);
  const steps = PASSES * examples.length;
  for (let step = 0; step < steps; step++) {
    const { inputs, prior, label } = examples[Math.floor(random() * examples.length)];
    let odds = prior;
    for (let unit = 0; unit < UNITS; unit++) {
      hidden[unit] = activate(units[unit], inputs);
      odds += output[unit] * hidden[unit];
    }
    const error = RATE * (1 - step / steps) * (Number(label) - sigmoid(odds));
    for (let unit = 0; unit < UNITS; unit++) {
      if (hidden[unit] === 0) continue;
      const weights = units[unit];
      const change = error * output[unit];
      for (let k = 0; k < size; k++) weights[k] += change * inputs[k];
      weights[size] += change;
      output[unit] += error * hidden[unit];
    }
  }
  return { units, output };
}
