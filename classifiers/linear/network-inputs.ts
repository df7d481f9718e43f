import type { FeatureTable } from '../../features/extractor.js';
import { firstWord, lastWord } from '../../features/families/lexical.js';
import { spareSeconds } from '../../features/families/timing.js';
import { ofBoth } from '../../features/feature.js';
import { mix } from '../../features/hash.js';
import { FEATURES, isWord } from '../../features/terms.js';
import type { Scores } from './scores.js';

const LANGUAGE_ROWS = 256;
const WORD_ROWS = 512;
const CATEGORIES = FEATURES.filter((feature) => !isWord(feature));
const WORDS = ofBoth(firstWord, lastWord);

/** Inputs with a value. Each has one row of weights, and they come first. */
export const MEASURES = 14;
/** Inputs that select a row of weights. */
export const CHOICES = CATEGORIES.length + WORDS.length + 1;

let rows = MEASURES + LANGUAGE_ROWS;
const FIRST_ROWS = Int32Array.from([...CATEGORIES, ...WORDS], ({ column }) => {
  const first = rows;
  rows += column.labels?.length ?? WORD_ROWS;
  return first;
});
export const ROWS = rows;

const WINDOW = 8;
const squash = (value: number): number => value / (1 + Math.abs(value) / 2);
const known = (value: number): number => (Number.isNaN(value) ? 0 : value);

/** What the second pass sees of one document. */
export class NetworkInputs {
  private readonly offsets: Int32Array;
  private readonly leanings: Float32Array;
  private readonly sums: Float64Array;

  constructor(
    private readonly table: FeatureTable,
    private readonly scores: Scores,
  ) {
    this.offsets = Int32Array.from([...CATEGORIES, ...WORDS], (feature) => table.extractor.offsetOf(feature));
    this.leanings = new Float32Array(table.count + 4);
    this.sums = new Float64Array(table.count + 1);
    for (let i = 0; i < table.count; i++) {
      this.leanings[i + 2] = squash(scores.total[i]);
      this.sums[i + 1] = this.sums[i] + this.leanings[i + 2];
    }
  }

  write(i: number, choices: Int32Array, choicesAt: number, measures: Float32Array, at: number): void {
    const { table, offsets, leanings, sums, scores } = this;
    const { values, salt, count, context } = table;
    const row = table.rowOf(i);
    for (let k = 0; k < CATEGORIES.length; k++) choices[choicesAt + k] = FIRST_ROWS[k] + values[row + offsets[k]];
    for (let k = CATEGORIES.length; k < offsets.length; k++)
      choices[choicesAt + k] = FIRST_ROWS[k] + (mix(salt, values[row + offsets[k]]) & (WORD_ROWS - 1));
    choices[choicesAt + offsets.length] = MEASURES + (salt & (LANGUAGE_ROWS - 1));

    for (let k = 0; k < 5; k++) measures[at + k] = leanings[i + k];
    measures[at + 5] = scores.words[i - 1];
    measures[at + 6] = scores.words[i];
    measures[at + 7] = i + 1 < count ? scores.words[i + 1] : 0;
    measures[at + 8] = (2 * (sums[i] - sums[Math.max(0, i - WINDOW)])) / WINDOW;
    measures[at + 9] = (2 * (sums[Math.min(count, i + 1 + WINDOW)] - sums[i + 1])) / WINDOW;
    measures[at + 10] = (2 * sums[count]) / count;
    measures[at + 11] = known(squash(context.gaps[i]));
    measures[at + 12] = known(squash(spareSeconds(context, i - 1)));
    measures[at + 13] = known(squash(spareSeconds(context, i)));
  }
}
