import { logit, sigmoid } from '../logistic.js';

/**
 * What is added to the log-odds of a break, by the lines since the last one. The trees weigh each line alone, and so
 * expect too many runs of one or two lines. Longer runs than these get nothing.
 */
const SHIFTS = [-0.4, -0.2, 0, 0.2, 0.2, 0.2, 0.2, 0.2, 0.2, 0.2, 0.2, 0.2];

/** The probability of a break at each line, summed over where the break before it may have been. */
export function weighRunLengths(alone: Float32Array): Float32Array {
  /** The probability that the current run has 1, 2, … lines. */
  let lengths: number[] = [];
  return alone.map((probability, i) => {
    const chances = lengths.map((_, k) => sigmoid(logit(probability) + SHIFTS[k]));
    const total =
      i === 0 ? 1 : lengths.reduce((sum, share, k) => sum + share * (chances[k] - probability), probability);
    lengths = [total, ...lengths.map((share, k) => share * (1 - chances[k]))].slice(0, SHIFTS.length);
    return total;
  });
}
