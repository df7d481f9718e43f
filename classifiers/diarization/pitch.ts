// Pitch by normalised autocorrelation. Cepstra smooth it away, yet nothing tells two voices apart sooner.

/** Pitch needs only the low frequencies, so this many samples are summed into one. */
const DECIMATION = 4;
const [LOWEST_HZ, HIGHEST_HZ] = [65, 450];
const LEAST_CORRELATION = 0.7;
/** Twice the period repeats as well as the period, so a longer one must do better by this factor. */
const OCTAVE_MARGIN = 1.08;

export const PITCH_WINDOW = 640;
const low = new Float32Array(PITCH_WINDOW / DECIMATION);

/** The pitch in hertz of the `PITCH_WINDOW` samples from `from`, or 0 if they have none. */
export function pitchOf(samples: Float32Array, from: number, sampleRate: number): number {
  let mean = 0;
  for (let i = 0; i < low.length; i++) {
    low[i] = 0;
    for (let k = 0; k < DECIMATION; k++) low[i] += samples[from + i * DECIMATION + k];
    mean += low[i] / low.length;
  }
  for (let i = 0; i < low.length; i++) low[i] -= mean;

  const rate = sampleRate / DECIMATION;
  let [pitch, toBeat, before, last] = [0, LEAST_CORRELATION, 1, 1];
  for (let lag = Math.floor(rate / HIGHEST_HZ); lag <= rate / LOWEST_HZ; lag++) {
    const next = correlation(lag);
    if (last > toBeat && last > before && last >= next) {
      // The top of the parabola through the three.
      pitch = rate / (lag - 1 + (next - before) / (2 * (2 * last - before - next)));
      toBeat = last * OCTAVE_MARGIN;
    }
    before = last;
    last = next;
  }
  return pitch;
}

function correlation(lag: number): number {
  let product = 0;
  let energy = 0;
  for (let i = lag; i < low.length; i++) {
    product += low[i] * low[i - lag];
    energy += low[i] * low[i] + low[i - lag] * low[i - lag];
  }
  return (2 * product) / energy;
}
