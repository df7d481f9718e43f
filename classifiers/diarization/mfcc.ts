// Mel-frequency cepstral coefficients: the shape of the spectrum, a hundred times a second.
import { fft } from 'fourier-transform';
import { sumOf } from '../../corpora/numbers.js';
import { PITCH_WINDOW, pitchOf } from './pitch.js';

export const SAMPLE_RATE = 16_000;
export const FRAME_RATE = 100;
/** Twice what speech recognisers keep: the finer ripples of the spectrum tell voices apart. */
export const DIMENSIONS = 25;

const HOP = SAMPLE_RATE / FRAME_RATE;
const WINDOW = 400;
const FFT_SIZE = 512;
/** Pitch changes slowly, and is measured in one frame of this many. */
const PITCH_STRIDE = 3;
const PRE_EMPHASIS = 0.97;
const BANDS = 40;
const [LOWEST_HZ, HIGHEST_HZ] = [60, 7600];
/** About the rounding noise of 16-bit audio. It keeps digital silence finite. */
const POWER_FLOOR = 1e-8;

export interface Frames {
  /** `DIMENSIONS` numbers for each frame. */
  cepstra: Float32Array;
  /** For each frame, in decibels. */
  loudness: Float32Array;
  /** For each frame, in hertz; 0 where it has none or was not measured. */
  pitch: Float32Array;
}

const mel = (hertz: number): number => 1127 * Math.log1p(hertz / 700);

const HAMMING = Float64Array.from({ length: WINDOW }, (_, i) => 0.54 - 0.46 * Math.cos((2 * Math.PI * i) / WINDOW));

/** Each bin's place among the triangular filters, of which it feeds the two on either side. Filter 1 is the first. */
const PLACES = Float64Array.from({ length: FFT_SIZE / 2 }, (_, bin) => {
  const share = (mel((bin * SAMPLE_RATE) / FFT_SIZE) - mel(LOWEST_HZ)) / (mel(HIGHEST_HZ) - mel(LOWEST_HZ));
  return Math.min(1, Math.max(0, share)) * (BANDS + 1);
});

const COSINES = Float64Array.from({ length: DIMENSIONS * BANDS }, (_, i) => {
  const [order, band] = [Math.floor(i / BANDS), i % BANDS];
  return Math.sqrt(2 / BANDS) * Math.cos((Math.PI * order * (band + 0.5)) / BANDS);
});

/** The frames of a stream of mono samples at `SAMPLE_RATE`. The samples are not kept. */
export async function extractFrames(chunks: AsyncIterable<Float32Array>): Promise<Frames> {
  const parts: Frames[] = [];
  // Half a window of silence centres the first frame on time 0.
  let pending: Float32Array = new Float32Array(PITCH_WINDOW / 2);
  let total = 0;
  for await (const chunk of chunks) {
    pending = concatenate([pending, chunk]);
    const count = Math.max(0, Math.floor((pending.length - PITCH_WINDOW) / HOP) + 1);
    const part = {
      cepstra: new Float32Array(count * DIMENSIONS),
      loudness: new Float32Array(count),
      pitch: new Float32Array(count),
    };
    for (let frame = 0; frame < count; frame++) {
      analyse(pending, frame, part);
      if (total++ % PITCH_STRIDE === 0) part.pitch[frame] = pitchOf(pending, frame * HOP, SAMPLE_RATE);
    }
    parts.push(part);
    pending = pending.subarray(count * HOP);
  }
  return {
    cepstra: concatenate(parts.map(({ cepstra }) => cepstra)),
    loudness: concatenate(parts.map(({ loudness }) => loudness)),
    pitch: concatenate(parts.map(({ pitch }) => pitch)),
  };
}

const windowed = new Float64Array(FFT_SIZE);
const bands = new Float64Array(BANDS + 3);

function analyse(samples: Float32Array, frame: number, { cepstra, loudness }: Frames): void {
  for (let i = 0, at = frame * HOP + (PITCH_WINDOW - WINDOW) / 2; i < WINDOW; i++, at++) {
    windowed[i] = HAMMING[i] * (samples[at + 1] - PRE_EMPHASIS * samples[at]);
  }
  const [real, imaginary] = fft(windowed);
  bands.fill(POWER_FLOOR);
  for (let bin = 0; bin < PLACES.length; bin++) {
    const power = real[bin] * real[bin] + imaginary[bin] * imaginary[bin];
    const below = PLACES[bin] | 0;
    const upper = power * (PLACES[bin] - below);
    bands[below] += power - upper;
    bands[below + 1] += upper;
  }
  let total = 0;
  for (let band = 1; band <= BANDS; band++) {
    total += bands[band];
    bands[band] = Math.log(bands[band]);
  }
  loudness[frame] = 10 * Math.log10(total);
  for (let order = 0; order < DIMENSIONS; order++) {
    let sum = 0;
    for (let band = 0; band < BANDS; band++) sum += COSINES[order * BANDS + band] * bands[band + 1];
    cepstra[frame * DIMENSIONS + order] = sum;
  }
}

function concatenate(arrays: readonly Float32Array[]): Float32Array {
  const whole = new Float32Array(sumOf(arrays, (array) => array.length));
  let at = 0;
  for (const array of arrays) {
    whole.set(array, at);
    at += array.length;
  }
  return whole;
}
