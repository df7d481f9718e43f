// A Gaussian mixture of all the recording's speech. A voice's own mixture is this one with its means moved (MAP).

import { sumOf } from '../../corpora/numbers.js';
import { DIMENSIONS } from './mfcc.js';
import type { Utterance } from './utterance.js';

const MOST_COMPONENTS = 16;
const MOST_TRAINING_FRAMES = 40_000;
const ROUNDS_PER_SPLIT = 4;
const VARIANCE_FLOOR = 0.05;
/** How many frames it takes to move a component halfway to a voice's own mean. */
const RELEVANCE = 16;

interface Component {
  weight: number;
  mean: Float64Array;
  /** One over the standard deviation. */
  scale: Float64Array;
}

export type Mixture = Component[];

/** Frames as a mixture sees them. */
export interface Statistics {
  /** How many frames each component takes. */
  counts: Float64Array;
  /** For each component and dimension, the sum of their distances from its mean, in standard deviations. */
  offsets: Float64Array;
}

/** Expectation-maximisation, splitting every component in two until there are enough. */
export function trainMixture(cepstra: Float32Array, utterances: readonly Utterance[]): Mixture {
  const stride = Math.ceil(sumOf(utterances, ({ frames }) => frames.length) / MOST_TRAINING_FRAMES);
  const sample = Int32Array.from(utterances.flatMap(({ frames }) => [...frames.filter((_, i) => i % stride === 0)]));
  const standard = { weight: 1, mean: new Float64Array(DIMENSIONS), scale: new Float64Array(DIMENSIONS).fill(1) };
  let mixture = refit([standard], cepstra, sample);
  while (mixture.length < MOST_COMPONENTS) {
    mixture = mixture.flatMap(split);
    for (let round = 0; round < ROUNDS_PER_SPLIT; round++) mixture = refit(mixture, cepstra, sample);
  }
  return mixture;
}

function split({ weight, mean, scale }: Component): Mixture {
  const widest = scale.indexOf(Math.min(...scale));
  return [-0.7, 0.7].map((step) => ({
    weight: weight / 2,
    mean: mean.with(widest, mean[widest] + step / scale[widest]),
    scale,
  }));
}

function refit(mixture: Mixture, cepstra: Float32Array, frames: Int32Array): Mixture {
  const squares = new Float64Array(mixture.length * DIMENSIONS);
  const { counts, offsets } = gatherStatistics(mixture, cepstra, frames, squares);
  return mixture.map(({ mean, scale }, c) => {
    // One frame at the old values keeps a component that nothing falls in.
    const count = counts[c] + 1;
    const shift = (d: number): number => offsets[c * DIMENSIONS + d] / count;
    const variance = (d: number): number => ((squares[c * DIMENSIONS + d] + 1) / count - shift(d) ** 2) / scale[d] ** 2;
    return {
      weight: count / frames.length,
      mean: mean.map((value, d) => value + shift(d) / scale[d]),
      scale: scale.map((_, d) => 1 / Math.sqrt(Math.max(VARIANCE_FLOOR, variance(d)))),
    };
  });
}

export function gatherStatistics(
  mixture: Mixture,
  cepstra: Float32Array,
  frames: Int32Array,
  squares?: Float64Array,
): Statistics {
  const counts = new Float64Array(mixture.length);
  const offsets = new Float64Array(mixture.length * DIMENSIONS);
  const heights = mixture.map(({ weight, scale }) => scale.reduce((sum, s) => sum + Math.log(s), Math.log(weight)));
  const distances = new Float64Array(offsets.length);
  const shares = new Float64Array(mixture.length);
  for (const frame of frames) {
    let best = -Infinity;
    for (let c = 0; c < mixture.length; c++) {
      const { mean, scale } = mixture[c];
      let squared = 0;
      for (let d = 0; d < DIMENSIONS; d++) {
        const distance = (cepstra[frame * DIMENSIONS + d] - mean[d]) * scale[d];
        distances[c * DIMENSIONS + d] = distance;
        squared += distance * distance;
      }
      shares[c] = heights[c] - squared / 2;
      best = Math.max(best, shares[c]);
    }
    let total = 0;
    for (let c = 0; c < shares.length; c++) {
      shares[c] = Math.exp(shares[c] - best);
      total += shares[c];
    }
    for (let c = 0; c < shares.length; c++) {
      const share = shares[c] / total;
      if (share < 1e-3) continue;
      counts[c] += share;
      for (let at = c * DIMENSIONS; at < (c + 1) * DIMENSIONS; at++) {
        offsets[at] += share * distances[at];
        if (squares) squares[at] += share * distances[at] * distances[at];
      }
    }
  }
  return { counts, offsets };
}

/** How much likelier `heard` is under the mixture adapted to `voice` than under the common one, in logs. */
export function logLikelihoodRatio(heard: Statistics, voice: Statistics): number {
  let sum = 0;
  for (let c = 0; c < heard.counts.length; c++) {
    const pull = 1 / (voice.counts[c] + RELEVANCE);
    const half = heard.counts[c] / 2;
    for (let at = c * DIMENSIONS; at < (c + 1) * DIMENSIONS; at++) {
      const moved = voice.offsets[at] * pull;
      sum += moved * (heard.offsets[at] - half * moved);
    }
  }
  return sum;
}
