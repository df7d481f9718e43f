import { type NumberedText, Numbering, numberText, type TokenLists } from './numbered-text.js';

interface Grams extends NumberedText {
  /** For each token, the number of the bigram that it ends. A sentence's first token ends one with the sentence's start. */
  bigrams: Int32Array;
}

/** Ranges this unequal score under 0.02 at best, and comparing one endless sentence with all others costs the square. */
const MAX_LENGTH_RATIO = 100;

/** BLEU over unigrams and bigrams between sentences of two texts in one language. */
export class Bleu {
  private readonly a: Grams;
  private readonly b: Grams;
  /** How often each n-gram is in the range of `a` being scored. All zero between calls. */
  private readonly unigramCounts: Int32Array;
  private readonly bigramCounts: Int32Array;

  constructor(a: TokenLists, b: TokenLists) {
    const tokens = new Numbering<string>();
    const bigramNumbers = new Numbering<number>();
    const texts = [numberText(a, tokens), numberText(b, tokens)];
    [this.a, this.b] = texts.map(({ items, starts }) => {
      const bigrams = new Int32Array(items.length);
      for (let i = 0; i + 1 < starts.length; i++) {
        for (let at = starts[i]; at < starts[i + 1]; at++) {
          const before = at > starts[i] ? items[at - 1] + 1 : 0;
          bigrams[at] = bigramNumbers.numberOf(before * tokens.size + items[at]);
        }
      }
      return { items, starts, bigrams };
    });
    this.unigramCounts = new Int32Array(tokens.size);
    this.bigramCounts = new Int32Array(bigramNumbers.size);
  }

  /** From 0 to 1, and the same both ways. Zero unless the ranges share a bigram. */
  score(a: number, aEnd: number, b: number, bEnd: number): number {
    const [aFrom, aTo, bFrom, bTo] = [this.a.starts[a], this.a.starts[aEnd], this.b.starts[b], this.b.starts[bEnd]];
    if (Math.max(aTo - aFrom, bTo - bFrom) > MAX_LENGTH_RATIO * Math.min(aTo - aFrom, bTo - bFrom)) return 0;
    const bigrams = countShared(this.a.bigrams, aFrom, aTo, this.b.bigrams, bFrom, bTo, this.bigramCounts);
    if (bigrams === 0) return 0;
    const unigrams = countShared(this.a.items, aFrom, aTo, this.b.items, bFrom, bTo, this.unigramCounts);
    // The harmonic mean of both directions, which also does the work of the brevity penalty.
    return (2 * Math.sqrt(unigrams * bigrams)) / (aTo - aFrom + bTo - bFrom);
  }
}

function countShared(
  a: Int32Array,
  aFrom: number,
  aTo: number,
  b: Int32Array,
  bFrom: number,
  bTo: number,
  counts: Int32Array,
): number {
  let shared = 0;
  for (let at = aFrom; at < aTo; at++) counts[a[at]]++;
  for (let at = bFrom; at < bTo; at++) {
    if (counts[b[at]] === 0) continue;
    counts[b[at]]--;
    shared++;
  }
  for (let at = aFrom; at < aTo; at++) counts[a[at]] = 0;
  return shared;
}
