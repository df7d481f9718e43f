import { type Anchor, longestChain } from './band.js';
import { type Bead, isMatched } from './bead.js';
import { Clues, lowestBit } from './clues.js';
import { ALIKE_RELIABILITY, type Entry, learnDictionary } from './dictionary.js';
import { distinct, gather, sizeOf, type TokenLists } from './numbered-text.js';
import { StemmedText } from './stemmed-text.js';

/** This share of words keep their place in a translation, within about 1 / SHARPNESS square roots of its length. */
const [IN_PLACE, SHARPNESS] = [0.9, 0.7];
/** Pairs of sentences are remembered in a table of 8 by 512, which a band's neighbouring rows fit into. */
const [CACHED_ROWS, CACHED_COLUMNS] = [8, 512];

/** How far the words of two texts say that sentences go together. It starts from words spelt alike and can learn more. */
export class WordEvidence {
  private readonly a: StemmedText;
  private readonly b: StemmedText;
  /** For each stem of `a`, the same stem in `b`, or -1. */
  private readonly alike: Int32Array;
  private aClues!: Clues;
  private bClues!: Clues;
  /** Four numbers a pair: its two sentences, and for each a mask of the clues found in the other. */
  private readonly pairs = new Int32Array(4 * CACHED_ROWS * CACHED_COLUMNS);

  constructor(a: TokenLists, b: TokenLists) {
    this.a = new StemmedText(a);
    this.b = new StemmedText(b);
    this.alike = Int32Array.from(this.a.stems.keys(), (stem) => this.b.stems.get(stem) ?? -1);
    const entries: Entry[] = [];
    this.alike.forEach((y, x) => {
      if (y < 0) return;
      const [aRate, bRate] = [this.a.rate(x), this.b.rate(y)];
      // A stem far commoner on one side is a false friend, or at best seldom translated by its like.
      const aReliability = ALIKE_RELIABILITY * Math.min(1, bRate / aRate);
      entries.push({ a: x, b: y, aReliability, bReliability: ALIKE_RELIABILITY * Math.min(1, aRate / bRate) });
    });
    this.use(entries);
  }

  /** The log-odds that the two ranges say the same, against chance. Zero is no evidence. */
  score(a: number, aEnd: number, b: number, bEnd: number): number {
    if (a === aEnd || b === bEnd) return 0;
    const { aClues, bClues, pairs } = this;
    const aFirst = this.a.sentences.starts[a];
    const bFirst = this.b.sentences.starts[b];
    const perA = 1 / (this.a.sentences.starts[aEnd] - aFirst);
    const perB = 1 / (this.b.sentences.starts[bEnd] - bFirst);
    // A word's translation stands at about the same share of the way through the bead, the more nearly the longer that is.
    const sharpness = Math.sqrt(2 / (perA + perB)) * SHARPNESS;
    // What makes the Cauchy curve below average one, near enough.
    const peak = IN_PLACE * (0.55 + sharpness / Math.PI);
    let odds = aClues.allMissing[aEnd] - aClues.allMissing[a] + bClues.allMissing[bEnd] - bClues.allMissing[b];
    for (let i = a; i < aEnd; i++) {
      let mask = 0;
      for (let j = b; j < bEnd; j++) {
        const pair = this.compare(i, j);
        mask |= pairs[pair + 2];
        for (
          let aBits = pairs[pair + 2], bBits = pairs[pair + 3];
          aBits !== 0;
          aBits &= aBits - 1, bBits &= bBits - 1
        ) {
          const x = aClues.entries.starts[i] + lowestBit(aBits);
          const y = bClues.entries.starts[j] + lowestBit(bBits);
          const apart =
            sharpness * ((aClues.positions[x] - aFirst + 0.5) * perA - (bClues.positions[y] - bFirst + 0.5) * perB);
          const density = 1 - IN_PLACE + peak / (1 + apart * apart);
          aClues.found[x] += density * perB;
          bClues.found[y] += density * perA;
        }
      }
      if (mask !== 0) odds += Math.log(aClues.collect(i, mask));
    }
    for (let j = b; j < bEnd; j++) {
      let mask = 0;
      for (let i = a; i < aEnd; i++) mask |= pairs[this.compare(i, j) + 3];
      if (mask !== 0) odds += Math.log(bClues.collect(j, mask));
    }
    return odds / 2;
  }

  /** Sentences that share a word found nowhere else, in order on both sides. */
  anchors(): Anchor[] {
    const [a, b] = [this.a.places, this.b.places];
    const anchors: Anchor[] = [];
    this.alike.forEach((y, x) => {
      if (y >= 0 && sizeOf(a, x) === 1 && sizeOf(b, y) === 1)
        anchors.push([a.items[a.starts[x]], b.items[b.starts[y]]]);
    });
    return longestChain(anchors);
  }

  /** Learns a dictionary from a first alignment. */
  learn(beads: readonly Bead[]): void {
    const matched = beads.filter(isMatched);
    const a = gather(
      this.a.sentences,
      matched.map(({ a, aEnd }) => [a, aEnd]),
    );
    const b = gather(
      this.b.sentences,
      matched.map(({ b, bEnd }) => [b, bEnd]),
    );
    const bStems = this.b.stems.size;
    this.use(learnDictionary(distinct(a, this.a.stems.size), distinct(b, bStems), this.alike, bStems));
  }

  private use(entries: Entry[]): void {
    const count = ({ a, b }: Entry) => sizeOf(this.a.places, a) + sizeOf(this.b.places, b);
    entries.sort((p, q) => count(p) - count(q));
    this.aClues = new Clues(this.a, this.b, entries, 'a');
    this.bClues = new Clues(this.b, this.a, entries, 'b');
    this.pairs.fill(-1);
  }

  /** Where in `pairs` the two sentences' masks are. */
  private compare(i: number, j: number): number {
    const slot = 4 * ((i & (CACHED_ROWS - 1)) * CACHED_COLUMNS + (j & (CACHED_COLUMNS - 1)));
    if (this.pairs[slot] !== i || this.pairs[slot + 1] !== j) this.findShared(i, j, slot);
    return slot;
  }

  private findShared(i: number, j: number, slot: number): void {
    const [a, b] = [this.aClues.entries, this.bClues.entries];
    const [aFirst, bFirst] = [a.starts[i], b.starts[j]];
    let aFound = 0;
    let bFound = 0;
    for (let x = aFirst, y = bFirst, xEnd = a.starts[i + 1], yEnd = b.starts[j + 1]; x < xEnd && y < yEnd; ) {
      const order = a.items[x] - b.items[y];
      if (order === 0) {
        aFound |= 1 << (x - aFirst);
        bFound |= 1 << (y - bFirst);
      }
      // Sign bits in place of branches, which would be mispredicted half the time.
      x += (order - 1) >>> 31;
      y += ~order >>> 31;
    }
    this.pairs[slot] = i;
    this.pairs[slot + 1] = j;
    this.pairs[slot + 2] = aFound;
    this.pairs[slot + 3] = bFound;
  }
}
