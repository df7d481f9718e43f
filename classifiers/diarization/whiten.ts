import { DIMENSIONS } from './mfcc.js';
import { sumOfFrames, type Utterance } from './utterance.js';

/** Added to each variance, for the dimensions that telephone or synthetic speech leaves empty. */
const RIDGE = 1e-3;

/**
 * Rotates and scales the cepstra in place, so that within a sentence they vary by 1 in every direction.
 * What changes from sound to sound then counts for little, and a distance means the same in any recording.
 */
export function whiten(cepstra: Float32Array, utterances: readonly Utterance[]): void {
  const lower = cholesky(covarianceWithin(cepstra, utterances));
  for (let at = 0; at < cepstra.length; at += DIMENSIONS) {
    for (let row = 0; row < DIMENSIONS; row++) {
      let rest = cepstra[at + row];
      for (let column = 0; column < row; column++) rest -= lower[row][column] * cepstra[at + column];
      cepstra[at + row] = rest / lower[row][row];
    }
  }
}

/** The lower triangle only. */
function covarianceWithin(cepstra: Float32Array, utterances: readonly Utterance[]): Float64Array[] {
  const sums = Array.from({ length: DIMENSIONS }, (_, row) => new Float64Array(row + 1));
  const centred = new Float64Array(DIMENSIONS);
  let count = 0;
  for (const { frames } of utterances) {
    const mean = sumOfFrames(cepstra, frames).map((sum) => sum / frames.length);
    for (const frame of frames) {
      for (let row = 0; row < DIMENSIONS; row++) {
        centred[row] = cepstra[frame * DIMENSIONS + row] - mean[row];
        for (let column = 0; column <= row; column++) sums[row][column] += centred[row] * centred[column];
      }
    }
    count += frames.length;
  }
  return sums.map((line, row) => line.map((sum, column) => sum / count + (row === column ? RIDGE : 0)));
}

function cholesky(covariance: Float64Array[]): Float64Array[] {
  const lower = covariance.map((line) => line.slice());
  lower.forEach((line, row) => {
    for (let column = 0; column <= row; column++) {
      for (let k = 0; k < column; k++) line[column] -= line[k] * lower[column][k];
      line[column] = column === row ? Math.sqrt(line[column]) : line[column] / lower[column][column];
    }
  });
  return lower;
}
