import { seededRandom } from '../../classifiers/random.js';
import type { Comparison, Range } from './result.js';

export interface BootstrapOptions {
  /** 1 by default. The same seed gives the same figures. */
  seed?: number;
  /** How many resamples to draw: 10,000 by default. */
  samples?: number;
}

/** A figure computed over whole units, such as titles or scenes. */
export type Statistic<Unit> = (units: readonly Unit[]) => number;

/** Each figure over resamples of `units` drawn with replacement, in rising order. */
function resample<Unit>(
  units: readonly Unit[],
  figures: (units: readonly Unit[]) => number[],
  options: BootstrapOptions,
): Float64Array[] {
  const { seed = 1, samples = 10_000 } = options;
  const random = seededRandom(seed);
  const drawn = [...units];
  const rows = Array.from({ length: samples }, () => {
    for (let i = 0; i < drawn.length; i++) drawn[i] = units[Math.floor(random() * units.length)];
    return figures(drawn);
  });
  return rows[0].map((_, k) => new Float64Array(rows.map((row) => row[k])).sort());
}

const middle95 = (sorted: Float64Array): Range => [
  sorted[Math.floor(0.025 * (sorted.length - 1))],
  sorted[Math.ceil(0.975 * (sorted.length - 1))],
];

/** The 95% percentile interval of a statistic. */
export function confidenceInterval<Unit>(
  units: readonly Unit[],
  statistic: Statistic<Unit>,
  options: BootstrapOptions = {},
): Range {
  return confidenceIntervals(units, (drawn) => [statistic(drawn)], options)[0];
}

/** The same for several figures, over one set of resamples. */
export function confidenceIntervals<Unit>(
  units: readonly Unit[],
  figures: (units: readonly Unit[]) => number[],
  options: BootstrapOptions = {},
): Range[] {
  return resample(units, figures, options).map(middle95);
}

/** Tests whether `difference`, one system's score less another's on the same units, is above zero. */
export function pairedBootstrap<Unit>(
  units: readonly Unit[],
  difference: Statistic<Unit>,
  options: BootstrapOptions = {},
): Comparison {
  const [gains] = resample(units, (drawn) => [difference(drawn)], options);
  const noGain = gains.reduce((count, gain) => count + Number(gain <= 0), 0);
  return { gain: difference(units), interval: middle95(gains), p: (noGain + 1) / (gains.length + 1) };
}
