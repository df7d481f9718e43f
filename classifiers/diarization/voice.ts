// What is known of a voice, from one sentence or many, and the three ways in which voices are compared.

import { quantile } from '../../corpora/numbers.js';
import { gatherStatistics, logLikelihoodRatio, type Mixture, type Statistics } from './gmm.js';
import { DIMENSIONS, type Frames } from './mfcc.js';
import { sumOfFrames } from './utterance.js';

/** A Gaussian over whitened frames. All share one covariance: a sentence is too short to estimate its own. */
export interface Gaussian {
  /** How many independent observations it is worth. */
  weight: number;
  /** The mean times the weight. */
  sum: Float64Array;
  /** The weight of those of its sentences that have a pitch, and the weighted sum of their log pitches. */
  pitchWeight: number;
  pitchSum: number;
}

export interface Voice extends Gaussian, Statistics {
  frames: number;
}

/** Neighbouring frames repeat each other: this many make one observation. */
const FRAMES_PER_OBSERVATION = 8;
/** A voice differs from sentence to sentence, so no sentence is worth more frames than this. */
const SENTENCE_WORTH = 60;
/** The variance that remains between two large clusters of one voice. */
const VOICE_DRIFT = 0.1;
/** The BIC's price for each parameter of a second Gaussian. */
const BIC_PENALTY = 0.75;
/** How far the Gaussian is believed against the mixture. */
const MIXTURE_WEIGHT = 0.5;
const SAME_VOICE_CLR = 0.3;

/** A difference in log pitch counts as this many times as much in one dimension of the cepstra. */
const PITCH_SCALE = 3;
/** A misjudged octave or a shout counts no more than this difference in log pitch. */
const WIDEST_PITCH_GAP = 0.7;
const FEWEST_PITCHES = 3;

export function gaussianOf({ cepstra, pitch }: Frames, frames: Int32Array): Gaussian {
  const weight = 1 / (FRAMES_PER_OBSERVATION * (1 / frames.length + 1 / SENTENCE_WORTH));
  const pitches = new Float32Array(frames.length).map((_, i) => pitch[frames[i]]).filter((hertz) => hertz > 0);
  const pitchWeight = pitches.length < FEWEST_PITCHES ? 0 : weight;
  return {
    weight,
    sum: sumOfFrames(cepstra, frames).map((sum) => (sum * weight) / frames.length),
    pitchWeight,
    pitchSum: pitchWeight && pitchWeight * Math.log(quantile(pitches, 0.5)),
  };
}

export const voiceOf = (recording: Frames, frames: Int32Array, mixture: Mixture): Voice => ({
  frames: frames.length,
  ...gaussianOf(recording, frames),
  ...gatherStatistics(mixture, recording.cepstra, frames),
});

/** The two pooled or, with a `sign` of -1, `a` without its part `b`. */
export function pool(a: Voice, b: Voice, sign = 1): Voice {
  const add = (x: Float64Array, y: Float64Array): Float64Array => {
    const total = x.slice();
    for (let i = 0; i < total.length; i++) total[i] += sign * y[i];
    return total;
  };
  return {
    frames: a.frames + sign * b.frames,
    weight: a.weight + sign * b.weight,
    pitchWeight: a.pitchWeight + sign * b.pitchWeight,
    pitchSum: a.pitchSum + sign * b.pitchSum,
    sum: add(a.sum, b.sum),
    counts: add(a.counts, b.counts),
    offsets: add(a.offsets, b.offsets),
  };
}

/** The voice of each cluster. `labels` count from 0. */
export function poolClusters(voices: readonly Voice[], labels: readonly number[]): Voice[] {
  const clusters: Voice[] = [];
  labels.forEach((label, i) => {
    clusters[label] = clusters[label] ? pool(clusters[label], voices[i]) : voices[i];
  });
  return clusters;
}

function squaredDistance(a: Gaussian, b: Gaussian): number {
  const bothPitched = Math.min(a.pitchWeight, b.pitchWeight) > 1e-6;
  const pitchGap = bothPitched ? Math.abs(a.pitchSum / a.pitchWeight - b.pitchSum / b.pitchWeight) : 0;
  let squared = (PITCH_SCALE * Math.min(WIDEST_PITCH_GAP, pitchGap)) ** 2;
  for (let d = 0; d < DIMENSIONS; d++) squared += (a.sum[d] / a.weight - b.sum[d] / b.weight) ** 2;
  return squared;
}

/** What two Gaussians gain over one, less their price, for each dimension: negative for one voice. */
export const deltaBic = (a: Gaussian, b: Gaussian): number =>
  squaredDistance(a, b) / DIMENSIONS / (1 / a.weight + 1 / b.weight + VOICE_DRIFT) - BIC_PENALTY;

/** The log-likelihood, but for a constant, that `voice` spoke `heard`. */
export function logLikelihood(heard: Voice, voice: Voice): number {
  const variance = 1 / heard.weight + 1 / voice.weight;
  const gaussian = -(squaredDistance(heard, voice) / variance + DIMENSIONS * Math.log(variance)) / 2;
  return gaussian + (MIXTURE_WEIGHT * logLikelihoodRatio(heard, voice) * heard.weight) / heard.frames;
}

/** From the cross-likelihood ratio, how well each voice's mixture explains the other's frames: negative for one voice. */
export const clrDistance = (a: Voice, b: Voice): number =>
  SAME_VOICE_CLR - logLikelihoodRatio(a, b) / a.frames - logLikelihoodRatio(b, a) / b.frames;
