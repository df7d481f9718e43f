import type { Entry } from './dictionary.js';
import type { NumberedText } from './numbered-text.js';
import type { StemmedText } from './stemmed-text.js';

/** A sentence is judged by its rarest dictionary words: as many as a bit mask holds. */
const MAX_CLUES = 32;

/** The dictionary words of each sentence of one text, and what finding each in the other text is worth. */
export class Clues {
  /** The entries of each sentence, in rising order. */
  readonly entries: NumberedText;
  /** For each clue, how many stems of the text come before it. */
  readonly positions: Int32Array;
  /** Running total of the log-odds if no clue is found. */
  readonly allMissing: Float64Array;
  /** For each clue, the probability of the places where its partner was found. All zero between beads. */
  readonly found: Float64Array;
  /** By entry. A find multiplies the odds by `always + byChance * found`. */
  private readonly always: Float64Array;
  private readonly byChance: Float64Array;

  constructor(text: StemmedText, other: StemmedText, entries: readonly Entry[], side: 'a' | 'b') {
    const entryOfStem = new Int32Array(text.stems.size).fill(-1);
    const missing = new Float64Array(entries.length);
    this.always = new Float64Array(entries.length);
    this.byChance = new Float64Array(entries.length);
    entries.forEach((entry, index) => {
      const reliability = side === 'a' ? entry.aReliability : entry.bReliability;
      entryOfStem[entry[side]] = index;
      missing[index] = Math.log(1 - reliability);
      this.always[index] = 1 / (1 - reliability);
      this.byChance[index] = reliability / (1 - reliability) / other.rate(side === 'a' ? entry.b : entry.a);
    });

    const { items: stems, starts } = text.sentences;
    this.entries = { items: new Int32Array(stems.length + 1), starts: new Int32Array(starts.length) };
    this.positions = new Int32Array(stems.length + 1);
    this.found = new Float64Array(stems.length);
    this.allMissing = new Float64Array(starts.length);
    const { items } = this.entries;
    for (let i = 0, end = 0; i + 1 < starts.length; i++) {
      const first = end;
      for (let position = starts[i]; position < starts[i + 1]; position++) {
        const entry = entryOfStem[stems[position]];
        if (entry < 0) continue;
        let at = end;
        for (; at > first && items[at - 1] > entry; at--) {
          items[at] = items[at - 1];
          this.positions[at] = this.positions[at - 1];
        }
        items[at] = entry;
        this.positions[at] = position;
        if (end - first < MAX_CLUES) end++;
      }
      this.entries.starts[i + 1] = end;
      this.allMissing[i + 1] = this.allMissing[i];
      for (let at = first; at < end; at++) this.allMissing[i + 1] += missing[items[at]];
    }
  }

  /** What the finds in `sentence`, which `mask` has a bit for, multiply the odds by. Forgets them. */
  collect(sentence: number, mask: number): number {
    const first = this.entries.starts[sentence];
    let odds = 1;
    for (let bits = mask; bits !== 0; bits &= bits - 1) {
      const clue = first + lowestBit(bits);
      const entry = this.entries.items[clue];
      odds *= this.always[entry] + this.byChance[entry] * this.found[clue];
      this.found[clue] = 0;
    }
    return odds;
  }
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
