import { sumOf } from '../../corpora/numbers.js';
import type { Calibration } from './result.js';
import { isRight, type Outcome } from './scores.js';

const BINS = 10;
const THRESHOLDS = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99];
const CURVE_POINTS = 20;

/** How far a system's probabilities can be taken at their word. Lost pairs have none, and are left out. */
export function calibrate(outcomes: readonly Outcome[], system: string): Calibration {
  const sums = Array.from({ length: BINS }, () => ({ pairs: 0, predicted: 0, observed: 0 }));
  const decisions: { confidence: number; right: boolean }[] = [];
  for (const { isNew, probabilities } of outcomes) {
    probabilities.get(system)?.forEach((probability, i) => {
      if (Number.isNaN(probability)) return;
      const bin = sums[Math.min(BINS - 1, Math.floor(probability * BINS))];
      bin.pairs++;
      bin.predicted += probability;
      bin.observed += Number(isNew[i]);
      decisions.push({ confidence: Math.max(probability, 1 - probability), right: isRight(probability, isNew[i]) });
    });
  }
  decisions.sort((x, y) => y.confidence - x.confidence);
  const rightAmongFirst = new Int32Array(decisions.length + 1);
  decisions.forEach(({ right }, i) => {
    rightAmongFirst[i + 1] = rightAmongFirst[i] + Number(right);
  });
  const keeping = (minConfidence: number) => {
    const count = decisions.findLastIndex(({ confidence }) => confidence >= minConfidence) + 1;
    return count === 0
      ? []
      : { minConfidence, share: count / decisions.length, accuracy: rightAmongFirst[count] / count };
  };
  const quantiles = Array.from(
    { length: CURVE_POINTS },
    (_, i) => decisions[Math.ceil(((i + 1) * decisions.length) / CURVE_POINTS) - 1]?.confidence ?? 1,
  );
  return {
    error: sumOf(sums, ({ predicted, observed }) => Math.abs(predicted - observed)) / (decisions.length || 1),
    bins: sums
      .filter(({ pairs }) => pairs > 0)
      .map(({ pairs, predicted, observed }) => ({ pairs, predicted: predicted / pairs, observed: observed / pairs })),
    kept: THRESHOLDS.flatMap(keeping),
    surest: [...new Set(quantiles)].flatMap(keeping),
  };
}
