// The frames of each sentence that show its voice.

import { quantile, quantiles } from '../../corpora/numbers.js';
import { DIMENSIONS, FRAME_RATE, type Frames } from './mfcc.js';

/** Where a sentence is heard, in seconds on the recording's clock. */
export interface Placed {
  start: number;
  end: number;
  /** Its start is shared out by length within a cue, and so only a guess. */
  startIsGuessed: boolean;
}

export interface Utterance {
  /** An index into the sentences. */
  sentence: number;
  start: number;
  end: number;
  /** Indices into the recording's frames. */
  frames: Int32Array;
}

/** The quietest frames of a sentence are pauses: this share, and any this many decibels under its peaks. */
const QUIET_SHARE = 0.2;
const SPEECH_RANGE = 30;
/** Music and noise are left out too: frames must rise this share of the way from the background to the peaks. */
const RISE = 0.3;
const CONTEXT = 2 * FRAME_RATE;
/** Nothing is heard under this level, in decibels. */
const SILENCE = -55;
const FEWEST_FRAMES = 8;
/** A sentence that has this many frames to itself does without those where another is spoken too. */
const ENOUGH_ALONE = 30;
/** A cue left on screen for longer is not speech throughout. */
const MOST_FRAMES = 60 * FRAME_RATE;

/** The sentences that can be heard, in their own order. */
export function findUtterances({ loudness }: Frames, sentences: readonly Placed[]): Utterance[] {
  const frameAt = (time: number): number => Math.min(loudness.length, Math.max(0, Math.round(time * FRAME_RATE)));
  const spans = sentences.map(({ start, end }) => {
    const first = frameAt(start);
    return new Int32Array(Math.min(MOST_FRAMES, Math.max(0, frameAt(end) - first))).map((_, i) => first + i);
  });
  const talkers = new Uint8ClampedArray(loudness.length);
  for (const span of spans) for (const frame of span) talkers[frame]++;

  return spans.flatMap((span, sentence) => {
    const alone = span.filter((frame) => talkers[frame] === 1);
    const own = alone.length >= Math.min(ENOUGH_ALONE, span.length / 2) ? alone : span;
    const levels = new Float32Array(own.length).map((_, i) => loudness[own[i]]);
    const [quiet, peak] = quantiles(levels, QUIET_SHARE, 0.9);
    const around = loudness.subarray(Math.max(0, span[0] - CONTEXT), span[0] + span.length + CONTEXT);
    const background = quantile(around, 0.05);
    const least = Math.max(quiet, peak - SPEECH_RANGE, background + RISE * (peak - background), SILENCE);
    const frames = own.filter((frame) => loudness[frame] >= least);
    const { start, end } = sentences[sentence];
    return frames.length < FEWEST_FRAMES ? [] : { sentence, start, end, frames };
  });
}

export function sumOfFrames(cepstra: Float32Array, frames: Int32Array): Float64Array {
  const sum = new Float64Array(DIMENSIONS);
  for (const frame of frames) for (let d = 0; d < DIMENSIONS; d++) sum[d] += cepstra[frame * DIMENSIONS + d];
  return sum;
}

/** Seconds that two sentences may overlap through loose timing alone. */
const LOOSE_TIMING = 0.3;
/** How many utterances back an overlap is looked for. */
const OVERLAP_REACH = 10;

/** For each utterance, those spoken at the same time, which must be other people's. */
export function findRivals(utterances: readonly Utterance[]): number[][] {
  const rivals = utterances.map((): number[] => []);
  utterances.forEach((one, i) => {
    for (let j = Math.max(0, i - OVERLAP_REACH); j < i; j++) {
      const other = utterances[j];
      if (Math.min(one.end, other.end) - Math.max(one.start, other.start) <= LOOSE_TIMING) continue;
      rivals[i].push(j);
      rivals[j].push(i);
    }
  });
  return rivals;
}
