import { countWhile } from '../corpora/bisect.js';
import type { Sentence } from '../corpora/document.js';
import { type Block, hasDash } from './cues.js';
import type { Wording } from './text/wording.js';

/** A cue shown for longer is a fault or a sign, and says nothing of the pace. */
const LONGEST_CUE = 20;

/** The habits of a file's subtitler. A share of nothing is NaN. */
export class Style {
  /** Of the sentences that follow another in their cue, the share with a dash, and the share that start a line. */
  readonly dashShare: number;
  readonly lineShare: number;
  /** The shares of all sentences that follow another in their cue, run over cues, and end in a mark. */
  readonly innerShare: number;
  readonly runOnShare: number;
  readonly punctuatedShare: number;
  readonly hasLineBreaks: boolean;
  readonly meanSize: number;
  readonly meanBlockSize: number;
  readonly secondsPerCharacter: number;
  readonly wordCount: number;
  private readonly sortedGaps: Float64Array;

  constructor(sentences: readonly Sentence[], wordings: readonly Wording[], blocks: Block[], gaps: Float64Array) {
    const sum = { inner: 0, dashes: 0, lines: 0, runOn: 0, punctuated: 0, size: 0, words: 0 };
    let timedSize = 0;
    let seconds = 0;
    for (let i = 0; i < sentences.length; i++) {
      const sentence = sentences[i];
      const wording = wordings[i];
      if (!sentence.startsCue) {
        sum.inner++;
        if (hasDash(sentence)) sum.dashes++;
        else if (sentence.startsLine) sum.lines++;
      } else if (blocks[i].seconds > 0 && blocks[i].seconds < LONGEST_CUE) {
        timedSize += blocks[i].size;
        seconds += blocks[i].seconds;
      }
      if (sentence.spans.length > 1) sum.runOn++;
      if (wording.closingMark !== 0) sum.punctuated++;
      sum.size += wording.size;
      sum.words += wording.words.length;
    }
    const count = sentences.length;
    this.dashShare = sum.dashes / sum.inner;
    this.lineShare = sum.lines / (sum.inner - sum.dashes);
    this.innerShare = sum.inner / count;
    this.runOnShare = sum.runOn / count;
    this.punctuatedShare = sum.punctuated / count;
    this.hasLineBreaks = sum.lines > 0;
    this.meanSize = sum.size / count;
    this.meanBlockSize = sum.size / (count - sum.inner);
    this.secondsPerCharacter = seconds / timedSize;
    this.wordCount = sum.words;
    const sorted = gaps.slice().sort();
    this.sortedGaps = sorted.subarray(0, sorted.findLastIndex((gap) => !Number.isNaN(gap)) + 1);
  }

  /** The gap between cues that this share of the file's gaps are under. */
  gapQuantile(share: number): number {
    return this.sortedGaps[Math.floor(share * this.sortedGaps.length)] ?? Number.NaN;
  }

  /** The share of the file's gaps that are shorter. */
  gapRank(gap: number): number {
    if (Number.isNaN(gap)) return gap;
    return countWhile(this.sortedGaps, (other) => other < gap) / this.sortedGaps.length;
  }
}
