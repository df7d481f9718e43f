import { type Anchor, longestChain } from './band.js';
import { type Bead, isMatched } from './bead.js';

/** The tokens of each sentence. */
export type TokenLists = readonly (readonly string[])[];

const STEM_LENGTH = 5;

/** One text: for each sentence its distinct stems, and for each stem its partner in the other text. */
class Side {
  readonly stems = new Map<string, number>();
  readonly sentences: number[][];
  /** Running total of distinct stems. */
  readonly offsets: Int32Array;
  readonly frequency: number[] = [];
  readonly partner: Int32Array;
  /** The probability that a stem's partner is in its translation. */
  readonly reliability: Float32Array;
  readonly seen: Int32Array;

  constructor(text: TokenLists) {
    this.offsets = new Int32Array(text.length + 1);
    this.sentences = text.map((tokens, index) => {
      const ids = [...new Set(tokens.map((token) => this.idOf(token.slice(0, STEM_LENGTH))))];
      for (const id of ids) this.frequency[id] = (this.frequency[id] ?? 0) + 1;
      this.offsets[index + 1] = this.offsets[index] + ids.length;
      return ids;
    });
    this.partner = new Int32Array(this.stems.size).fill(-1);
    this.reliability = new Float32Array(this.stems.size).fill(0.6);
    this.seen = new Int32Array(this.stems.size);
  }

  private idOf(stem: string): number {
    if (!this.stems.has(stem)) this.stems.set(stem, this.stems.size);
    return this.stems.get(stem) as number;
  }
}

/** How far the words of two texts say that sentences go together. It starts from words spelt alike and can learn more. */
export class WordEvidence {
  private readonly a: Side;
  private readonly b: Side;
  private stamp = 0;

  constructor(a: TokenLists, b: TokenLists) {
    this.a = new Side(a);
    this.b = new Side(b);
    for (const [stem, id] of this.a.stems) {
      const other = this.b.stems.get(stem);
      if (other === undefined) continue;
      this.a.partner[id] = other;
      this.b.partner[other] = id;
    }
  }

  /** The log-odds that the two ranges say the same, against chance. Zero is no evidence. */
  score(a: number, aEnd: number, b: number, bEnd: number): number {
    if (a === aEnd || b === bEnd) return 0;
    return (this.explain(this.a, a, aEnd, this.b, b, bEnd) + this.explain(this.b, b, bEnd, this.a, a, aEnd)) / 2;
  }

  /** Sentences that share a word found nowhere else, in order on both sides. */
  anchors(): Anchor[] {
    const place = new Int32Array(this.b.stems.size);
    this.b.sentences.forEach((ids, b) => {
      for (const id of ids) place[id] = b;
    });
    const unique = (id: number) => this.a.frequency[id] === 1 && this.b.frequency[this.a.partner[id]] === 1;
    return longestChain(
      this.a.sentences.flatMap((ids, a) => ids.filter(unique).map((id): Anchor => [a, place[this.a.partner[id]]])),
    );
  }

  /** Learns a dictionary from a first alignment. */
  learn(beads: readonly Bead[]): void {
    const together = new Map<number, number>();
    const width = this.b.stems.size;
    for (const { a, aEnd, b, bEnd } of beads.filter(isMatched)) {
      const others = new Set(this.b.sentences.slice(b, bEnd).flat().slice(0, 100));
      for (const x of new Set(this.a.sentences.slice(a, aEnd).flat().slice(0, 100))) {
        for (const y of others) together.set(x * width + y, (together.get(x * width + y) ?? 0) + 1);
      }
    }
    const pairs = [...together]
      .filter(([, count]) => count > 1)
      .map(([key, count]) => {
        const [x, y] = [Math.floor(key / width), key % width];
        return { x, y, count, dice: (2 * count) / (this.a.frequency[x] + this.b.frequency[y] + 2) };
      });
    for (const { x, y, count } of pairs.filter(({ dice }) => dice > 0.3).sort((p, q) => q.dice - p.dice)) {
      if (this.a.partner[x] < 0 && this.b.partner[y] < 0) [this.a.partner[x], this.b.partner[y]] = [y, x];
      if (this.a.partner[x] !== y) continue;
      this.a.reliability[x] = count / (this.a.frequency[x] + 2);
      this.b.reliability[y] = count / (this.b.frequency[y] + 2);
    }
  }

  private explain(side: Side, from: number, to: number, other: Side, otherFrom: number, otherTo: number): number {
    const stamp = ++this.stamp;
    for (let index = otherFrom; index < otherTo; index++)
      for (const id of other.sentences[index]) other.seen[id] = stamp;
    const share = (other.offsets[otherTo] - other.offsets[otherFrom]) / (other.offsets[other.sentences.length] + 50);
    let odds = 0;
    for (let index = from; index < to; index++) {
      for (const id of side.sentences[index]) {
        const partner = side.partner[id];
        if (partner < 0) continue;
        const reliability = side.reliability[id];
        const surprise = other.seen[partner] === stamp ? 1 / Math.min(1, share * other.frequency[partner]) : 0;
        odds += Math.log(1 - reliability + reliability * surprise);
      }
    }
    return odds;
  }
}
