// What the network sees of one sentence: each input is a row of its first layer.
import { BAG_TOKENS, type FeatureTable } from '../../features/extractor.js';
import { mix } from '../../features/hash.js';
import { COLUMNS } from '../../features/terms.js';
import { VOCABULARY_SIZE, type Vocabulary } from './vocabulary.js';

const LANGUAGE_ROWS = 256;

const indexesOf = (holdWords: boolean) =>
  Int32Array.from(COLUMNS.keys()).filter((index) => (COLUMNS[index].labels === null) === holdWords);
const CATEGORIES = indexesOf(false);
const WORDS = indexesOf(true);

/** The bias comes first, then the languages, the categories' values and the vocabulary. */
let next = 1 + LANGUAGE_ROWS;
const FIRST_ROWS = CATEGORIES.map((index) => {
  const first = next;
  next += COLUMNS[index].labels?.length ?? 0;
  return first;
});
export const FIRST_WORD_ROW = next;

export const INPUTS = FIRST_WORD_ROW + VOCABULARY_SIZE;
const MOST_PHRASES = WORDS.length + 2 * BAG_TOKENS;
export const MOST_INPUTS = 2 + CATEGORIES.length + MOST_PHRASES;

const phrases = new Int32Array(MOST_PHRASES);

/** Puts into `phrases` the words at fixed places, then the bag of words and bigrams, and gives their number. */
function listPhrases(table: FeatureTable, i: number): number {
  if (!table.hasBags) return 0;
  const row = table.rowOf(i);
  for (let k = 0; k < WORDS.length; k++) phrases[k] = mix(mix(table.salt, ~k), table.values[row + WORDS[k]]);
  return table.writeBag(i, table.salt, phrases, WORDS.length);
}

export function countPhrases(table: FeatureTable, counts: Map<number, number>): void {
  for (let i = 0; i < table.count; i++)
    for (let k = listPhrases(table, i) - 1; k >= 0; k--) counts.set(phrases[k], (counts.get(phrases[k]) ?? 0) + 1);
}

/** Lists sentence `i`'s inputs from `at` on, and gives their end. */
export function listInputs(
  table: FeatureTable,
  vocabulary: Vocabulary,
  i: number,
  rows: Int32Array,
  values: Float32Array,
  at: number,
): number {
  const row = table.rowOf(i);
  let end = at;
  rows[end++] = 0;
  rows[end++] = 1 + (table.salt & (LANGUAGE_ROWS - 1));
  for (let k = 0; k < CATEGORIES.length; k++) {
    const value = table.values[row + CATEGORIES[k]];
    rows[end] = FIRST_ROWS[k] + value;
    end += +(value !== 0);
  }
  for (let k = at; k < end; k++) values[k] = 1;
  const count = listPhrases(table, i);
  // A long sentence's bag must not drown its other inputs.
  const share = Math.sqrt(2 / (count - WORDS.length + 1));
  for (let k = 0; k < count; k++) {
    const index = vocabulary.indexOf(phrases[k]);
    rows[end] = FIRST_WORD_ROW + index;
    values[end] = k < WORDS.length ? 1 : share;
    end += +(index >= 0);
  }
  return end;
}
