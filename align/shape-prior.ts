import { type Bead, isMatched } from './bead.js';
import { Numbering, type TokenLists } from './numbered-text.js';

const MAX_SIDE = 8;
/** Starting values: the shares of skips and of pairs, and the factors for one more sentence on the longer and the shorter side. */
const [SKIP, ONE_TO_ONE, ONE_MORE, ONE_MORE_BESIDE] = [0.03, 0.7, 0.1, 0.25];
/** How many beads' worth of belief the starting values get. */
const PRIOR_BEADS = 100;
const PRIOR_ENDINGS = 10;

function expectedShare(aCount: number, bCount: number): number {
  return ONE_TO_ONE * ONE_MORE ** (Math.max(aCount, bCount) - 1) * ONE_MORE_BESIDE ** (Math.min(aCount, bCount) - 1);
}

/** Whether a sentence is joined to the next depends on its last mark: far more often after a colon than a full stop. */
class Joins {
  private readonly endings: Int32Array;
  private readonly kinds = new Numbering<string>();
  /** Running total of the log-odds of a join, against those of the average sentence. */
  private readonly totals: Float64Array;

  constructor(text: TokenLists) {
    this.endings = Int32Array.from(text, (tokens) => {
      const last = tokens.at(-1) ?? '';
      return this.kinds.numberOf(/[\p{L}\p{N}]/u.test(last) ? 'word' : last);
    });
    this.totals = new Float64Array(text.length + 1);
  }

  score(from: number, to: number): number {
    return this.totals[to - 1] - this.totals[from];
  }

  learn(ranges: readonly (readonly [number, number])[]): void {
    const joined = new Float64Array(this.kinds.size);
    const parted = new Float64Array(this.kinds.size);
    let joins = 0;
    for (const [from, to] of ranges) {
      for (let i = from; i < to; i++) (i < to - 1 ? joined : parted)[this.endings[i]]++;
      joins += to - from - 1;
    }
    const usual = (joins + 1) / (joins + ranges.length + 2);
    const odds = joined.map((count, kind) =>
      Math.log((count / usual + PRIOR_ENDINGS) / (parted[kind] / (1 - usual) + PRIOR_ENDINGS)),
    );
    this.endings.forEach((kind, i) => {
      this.totals[i + 1] = this.totals[i] + odds[kind];
    });
  }
}

/** Sentences with no counterpart come in runs: captions, notes, cut scenes. */
class Skips {
  /** For each sentence, the log-probability of a skip, given how many of its two neighbours were skipped. */
  readonly logShares: Float32Array;

  constructor(length: number) {
    this.logShares = new Float32Array(length).fill(Math.log(SKIP));
  }

  learn(matched: readonly (readonly [number, number])[]): void {
    const skipped = new Uint8Array(this.logShares.length).fill(1);
    for (const [from, to] of matched) skipped.fill(0, from, to);
    const neighbours = skipped.map((_, i) => (skipped[i - 1] ?? 0) + (skipped[i + 1] ?? 0));
    // Starting values, for no, one and two skipped neighbours.
    const skips = [1, 1, 2];
    const all = [100, 10, 4];
    neighbours.forEach((count, i) => {
      skips[count] += skipped[i];
      all[count]++;
    });
    const logShares = skips.map((count, kind) => Math.log(count / all[kind]));
    neighbours.forEach((count, i) => {
      this.logShares[i] = logShares[count];
    });
  }
}

/** How likely a bead is before its words and lengths are compared. */
export class ShapePrior {
  private readonly logShares = new Float64Array(MAX_SIDE * MAX_SIDE);
  private readonly a: Joins;
  private readonly b: Joins;
  private readonly aSkips: Skips;
  private readonly bSkips: Skips;

  constructor(a: TokenLists, b: TokenLists) {
    this.a = new Joins(a);
    this.b = new Joins(b);
    this.aSkips = new Skips(a.length);
    this.bSkips = new Skips(b.length);
    this.learnShapes([]);
  }

  score(a: number, aEnd: number, b: number, bEnd: number): number {
    if (a === aEnd) return this.bSkips.logShares[b];
    if (b === bEnd) return this.aSkips.logShares[a];
    return this.logShares[(aEnd - a) * MAX_SIDE + bEnd - b] + this.a.score(a, aEnd) + this.b.score(b, bEnd);
  }

  /** Learns from a first alignment. */
  learn(beads: readonly Bead[]): void {
    const matched = beads.filter(isMatched);
    this.learnShapes(matched);
    const aRanges = matched.map(({ a, aEnd }) => [a, aEnd] as const);
    const bRanges = matched.map(({ b, bEnd }) => [b, bEnd] as const);
    for (const side of [this.a, this.aSkips]) side.learn(aRanges);
    for (const side of [this.b, this.bSkips]) side.learn(bRanges);
  }

  private learnShapes(beads: readonly Bead[]): void {
    const counts = this.logShares.map(
      (_, slot) => PRIOR_BEADS * expectedShare(Math.floor(slot / MAX_SIDE), slot % MAX_SIDE),
    );
    for (const { a, aEnd, b, bEnd } of beads) counts[(aEnd - a) * MAX_SIDE + bEnd - b]++;
    this.logShares.set(counts.map((count) => Math.log(count / (beads.length + PRIOR_BEADS))));
  }
}
