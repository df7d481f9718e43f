import type { Speech } from '../corpora/document.js';
import { hashToken } from '../corpora/languages/tokenize.js';
import { Context, type SiblingCounts } from './context.js';
import { FEATURES_BY_FAMILY } from './families.js';
import type { Family } from './family-names.js';
import type { Feature } from './feature.js';
import { mix } from './hash.js';
import { COLUMNS, isSame, isWord, SHARED_TERMS, TERMS } from './terms.js';
import type { TagTable } from './text/tags.js';

/** The language of a model that reads no words. */
export const NEUTRAL = 'und';

/** How far a feature may look to either side of a boundary. */
const MARGIN = 2;
/** A column of zeros, which a feature reads when its family is switched off. */
const BLANK = COLUMNS.length;
const WIDTH = COLUMNS.length + 1;
/** Only so many tokens of a sentence enter its bags. */
export const BAG_TOKENS = 32;
/** The most hashes that one boundary can have. */
export const MOST_HASHES = TERMS.length + 4 * BAG_TOKENS;

/** Turns documents into features, for training, prediction, explanation and export alike. */
export class Extractor {
  /** Where each term's features stand, relative to a boundary's row, and where each term's list ends. */
  readonly termOffsets: Int32Array;
  readonly termEnds: Int32Array;
  private readonly switchedOff: Feature[];

  constructor(
    readonly tags: TagTable,
    readonly without: readonly Family[] = [],
  ) {
    this.switchedOff = without.flatMap((family) => FEATURES_BY_FAMILY[family]);
    this.termOffsets = Int32Array.from(TERMS.flatMap(({ features }) => features.map((one) => this.offsetOf(one))));
    let end = 0;
    this.termEnds = Int32Array.from(TERMS, ({ features }) => (end += features.length));
  }

  /** Where a feature's value stands in `FeatureTable.values`, relative to the boundary's row. */
  offsetOf(feature: Feature): number {
    const own = { ...feature, shift: 0 };
    const isOff = this.switchedOff.some((off) => isSame(off, feature) || isSame(off, own));
    return isOff ? BLANK : feature.shift * WIDTH + COLUMNS.indexOf(feature.column);
  }

  /** Reads the speech as language `lang`, which is its own or `NEUTRAL`. */
  extract(speech: Speech, lang: string, siblings?: SiblingCounts): FeatureTable {
    return new FeatureTable(this, new Context(speech, lang, this.tagsOf(lang), siblings), lang);
  }

  tagsOf(lang: string): TagTable {
    return lang === 'en' ? this.tags : new Map();
  }
}

/** The features of one document. Boundary `i` lies before sentence `i`. */
export class FeatureTable {
  readonly count: number;
  /** A row for each sentence, with a value for each column. */
  readonly values: Int32Array;
  /** How many of `TERMS` apply. */
  readonly terms: number;
  readonly hasBags: boolean;
  readonly salt: number;
  /** The hash of each token. Sentence `i` has those from `starts[i]` up to `starts[i + 1]`. */
  readonly tokens: Int32Array;
  readonly starts: Int32Array;
  private readonly seeds: Int32Array;

  constructor(
    readonly extractor: Extractor,
    context: Context,
    readonly lang: string,
  ) {
    const neutral = lang === NEUTRAL;
    this.count = context.sentences.length;
    this.terms = neutral ? SHARED_TERMS : TERMS.length;
    this.hasBags = !neutral && !extractor.without.includes('lexical');
    this.salt = hashToken(lang);
    this.seeds = Int32Array.from(TERMS, ({ seed, perLanguage }) => (perLanguage ? mix(seed, this.salt) : seed));
    this.values = new Int32Array((this.count + 2 * MARGIN) * WIDTH);
    const { tokens, starts } = context.words;
    this.starts = starts;
    this.tokens = new Int32Array(tokens.length);
    for (let at = 0; at < tokens.length; at++) this.tokens[at] = tokens[at].hash;
    if (this.count > 0) this.fill(context, neutral);
  }

  /** Where boundary `i`'s row starts in `values`. */
  rowOf(i: number): number {
    return (i + MARGIN) * WIDTH;
  }

  /** Writes boundary `i`'s hashes from `at` on, one for each term and then the bags, and gives their end. */
  writeHashes(i: number, hashes: Int32Array, at: number): number {
    const { values, seeds, terms } = this;
    const { termOffsets, termEnds } = this.extractor;
    const row = this.rowOf(i);
    for (let term = 0, next = 0; term < terms; term++) {
      let hash = seeds[term];
      for (const end = termEnds[term]; next < end; next++) hash = mix(hash, values[row + termOffsets[next]]);
      hashes[at + term] = hash;
    }
    if (!this.hasBags) return at + terms;
    return this.writeBag(i, mix(this.salt, 2), hashes, this.writeBag(i - 1, mix(this.salt, 1), hashes, at + terms));
  }

  /** For each token, its own hash and that of its bigram with the token before. */
  writeBag(sentence: number, seed: number, hashes: Int32Array, at: number): number {
    const { tokens, starts } = this;
    const from = starts[sentence];
    const to = Math.min(starts[sentence + 1], from + BAG_TOKENS);
    let end = at;
    for (let token = from; token < to; token++) {
      const unigram = mix(seed, tokens[token]);
      hashes[end++] = unigram;
      if (token > from) hashes[end++] = mix(unigram, tokens[token - 1]);
    }
    return end;
  }

  private fill(context: Context, neutral: boolean): void {
    const { values, count } = this;
    for (let index = 0; index < COLUMNS.length; index++) {
      const column = COLUMNS[index];
      if (neutral && isWord({ column, shift: 0 })) continue;
      const { value, of } = column;
      const constant = of === 'file' ? value(context, 0) : 0;
      const first = of === 'boundary' ? 1 : 0;
      for (let i = first, at = this.rowOf(first) + index; i < count; i++, at += WIDTH)
        values[at] = of === 'file' ? constant : value(context, i);
    }
  }
}
