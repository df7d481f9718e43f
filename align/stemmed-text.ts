import {
  distinct,
  invert,
  type NumberedText,
  Numbering,
  numberText,
  sizeOf,
  type TokenLists,
} from './numbered-text.js';

const STEM_LENGTH = 5;

/** The first letters without their accents: enough to join inflections, and many cognates. Numbers stay whole. */
function stemOf(token: string): string {
  if (token[0] <= '9') return token;
  const stem = token.slice(0, STEM_LENGTH);
  return /[À-ž]/.test(stem) ? stem.normalize('NFD').replace(/[\u0300-\u036f]/g, '') : stem;
}

export class StemmedText {
  readonly stems = new Numbering<string>();
  /** The distinct stems of each sentence. */
  readonly sentences: NumberedText;
  /** The sentences of each stem. */
  readonly places: NumberedText;

  constructor(text: TokenLists) {
    const tokens = new Numbering<string>();
    const { items, starts } = numberText(text, tokens);
    const stemOfToken = Array.from(tokens.keys(), (token) => this.stems.numberOf(stemOf(token)));
    for (let at = 0; at < items.length; at++) items[at] = stemOfToken[items[at]];
    this.sentences = distinct({ items, starts }, this.stems.size);
    this.places = invert(this.sentences, this.stems.size);
  }

  /** The share of all stems that are this one. Short texts are padded, so that their words still count as rare. */
  rate(stem: number): number {
    return sizeOf(this.places, stem) / (this.sentences.items.length + 200);
  }
}
