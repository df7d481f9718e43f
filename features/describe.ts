// Readable names for features, in the order in which the extractor writes their hashes.
import type { Speech } from '../corpora/document.js';
import { BAG_TOKENS, type FeatureTable } from './extractor.js';
import type { Feature } from './feature.js';
import { TERMS } from './terms.js';
import { NAME, readWords, type Word } from './text/words.js';

const SENTENCES = ['the line two back', 'the line before', 'this line', 'the next line'];
const BOUNDARIES = ['', 'the boundary before', '', 'the next boundary'];

function placeOf({ column, shift }: Feature): string {
  if (column.of === 'file') return 'the file';
  return (column.of === 'sentence' ? SENTENCES : BOUNDARIES)[shift + 2];
}

const spell = (word: Word): string => (word.hash === NAME ? '[name]' : word.text.toLowerCase());

/** Names the features of one document's boundaries. */
export class Describer {
  private readonly words: Map<number, string>;

  constructor(
    private readonly table: FeatureTable,
    { sentences }: Speech,
  ) {
    const { distinct } = readWords(sentences, table.lang, table.extractor.tagsOf(table.lang));
    this.words = new Map(distinct.map((word) => [word.hash, spell(word)]));
  }

  /** The name of the hash at `index` among those of boundary `i`. */
  describe(i: number, index: number): string {
    if (index >= this.table.terms)
      return [...this.bag(i - 1, SENTENCES[1]), ...this.bag(i, SENTENCES[2])][index - this.table.terms];
    const { features } = TERMS[index];
    const parts = features.map((feature, at) => {
      const place = placeOf(feature);
      const repeats = at > 0 && placeOf(features[at - 1]) === place;
      return `${feature.column.name}: ${this.valueOf(feature, i)}`.concat(place && !repeats ? ` (${place})` : '');
    });
    return parts.join(', ') || 'prior';
  }

  private valueOf(feature: Feature, i: number): string {
    const { table } = this;
    const value = table.values[table.rowOf(i) + table.extractor.offsetOf(feature)];
    const word = this.words.get(value);
    return feature.column.labels?.[value] ?? (word ? `“${word}”` : 'none');
  }

  private bag(sentence: number, place: string): string[] {
    const { tokens, starts } = this.table;
    const own = Array.from(tokens.subarray(starts[sentence], starts[sentence + 1]).subarray(0, BAG_TOKENS), (hash) =>
      this.words.get(hash),
    );
    const phrases = own.flatMap((token, at) => (at === 0 ? [token] : [token, `${own[at - 1]} ${token}`]));
    return phrases.map((phrase) => `“${phrase}” in ${place}`);
  }
}
