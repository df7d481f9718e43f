import { sumOf } from '../corpora/numbers.js';
import { type Bead, isOneToOne } from './bead.js';
import type { TokenLists } from './numbered-text.js';

const MAX_SENTENCES_A_SIDE = 8;
/** However long two sentences are, their lengths alone prove only so much. */
const MAX_SURPRISE = 8;
/** A first alignment favours pairs of like length, so it understates the spread. */
const SPREAD_MARGIN = 1.2;

/** The lengths of one text, and how surprising each run of them is by itself. */
class Lengths {
  /** Running total of characters. */
  readonly totals: Float64Array;
  readonly mean: number;
  /** At `8 * first + count - 1`: the log-odds that knowing the run's total length gains, but for the cost of predicting it. */
  readonly surprise: Float32Array;

  constructor(text: TokenLists) {
    this.totals = new Float64Array(text.length + 1);
    text.forEach((tokens, i) => {
      this.totals[i + 1] = tokens.reduce((sum, token) => sum + token.length + 1, this.totals[i] + 1);
    });
    this.mean = this.totals[text.length] / text.length;
    this.surprise = new Float32Array(MAX_SENTENCES_A_SIDE * text.length);
  }

  of(from: number, to: number): number {
    return this.totals[to] - this.totals[from];
  }

  /** Sentence lengths are taken to be exponential, so that a run's total has a gamma distribution. */
  surpriseOf(from: number, to: number): number {
    const slot = MAX_SENTENCES_A_SIDE * from + to - from - 1;
    if (this.surprise[slot] === 0) {
      const length = this.of(from, to) / this.mean;
      let density = Math.sqrt(length);
      for (let count = 1; count < to - from; count++) density *= length / count;
      this.surprise[slot] = Math.min(length, MAX_SURPRISE * (to - from)) - Math.log(density);
    }
    return this.surprise[slot];
  }
}

/** Gale and Church's evidence: a translation's length follows its source's, with a spread that grows as its square root. */
export class LengthEvidence {
  private readonly a: Lengths;
  private readonly b: Lengths;
  /** What turns each text's characters into a unit common to both: about one sentence. */
  private aScale: number;
  private bScale: number;
  private spread = 0.18;
  private peak = -Math.log(2 * this.spread);

  constructor(a: TokenLists, b: TokenLists) {
    this.a = new Lengths(a);
    this.b = new Lengths(b);
    this.aScale = 1 / this.a.mean;
    this.bScale = 1 / this.b.mean;
  }

  /** The log-odds that two ranges, of one to eight sentences each, go together. */
  score(a: number, aEnd: number, b: number, bEnd: number): number {
    const surprise = (this.a.surpriseOf(a, aEnd) + this.b.surpriseOf(b, bEnd)) / 2;
    return surprise + this.peak - this.deviation(a, aEnd, b, bEnd) / this.spread;
  }

  /** Learns the ratio of lengths and its spread from a first alignment. */
  learn(beads: readonly Bead[]): void {
    const pairs = beads.filter(isOneToOne);
    if (pairs.length < 10) return;
    const ratio = sumOf(pairs, ({ b, bEnd }) => this.b.of(b, bEnd)) / sumOf(pairs, ({ a, aEnd }) => this.a.of(a, aEnd));
    this.aScale = Math.sqrt(ratio / (this.a.mean * this.b.mean));
    this.bScale = this.aScale / ratio;
    const spread = sumOf(pairs, ({ a, aEnd, b, bEnd }) => this.deviation(a, aEnd, b, bEnd)) / pairs.length;
    this.spread = Math.max(0.1, spread * SPREAD_MARGIN);
    this.peak = -Math.log(2 * this.spread);
  }

  private deviation(a: number, aEnd: number, b: number, bEnd: number): number {
    const aLength = this.a.of(a, aEnd) * this.aScale;
    const bLength = this.b.of(b, bEnd) * this.bScale;
    return Math.abs(aLength - bLength) / Math.sqrt((aLength + bLength) / 2);
  }
}
