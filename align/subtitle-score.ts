// What a bead of two subtitles is worth: roughly the log-odds that its sides are the same speech.
import type { Sentence } from '../corpora/document.js';
import type { BeadScore, Shape } from './best-path.js';
import type { Interval } from './time-map.js';
import type { WordEvidence } from './word-evidence.js';

/** Unpunctuated subtitles, such as Chinese ones, may make eight pieces of one sentence. */
export function shapesFor(x: Track, y: Track): Shape[] {
  const upTo = (track: Track) => (track.isFragmented ? [2, 3, 4, 5, 6, 7, 8] : [2, 3, 4]);
  return [[1, 1], [1, 0], [0, 1], ...upTo(x).map((n): Shape => [n, 1]), ...upTo(y).map((n): Shape => [1, n]), [2, 2]];
}

// Tuned on the English-Spanish alignments of SEAS, and on episodes whose speakers are named in two languages.
const COST = {
  skip: 1.2,
  skippedSecond: 0.5,
  joinedSentence: 1.6,
  joinedFragment: 0.7,
  twoForTwo: 1.3,
  joinedPause: 0.5,
  joinedDash: 3,
  question: 0.5,
};
const WEIGHT = { start: 0.9, end: 0.63, length: 0.8, words: 0.7 };
/** How far apart two subtitlers put one moment, in seconds. Inside a cue, times are only estimates. */
const SPREAD = { cueStart: 0.22, cueEnd: 0.29, insideCue: 0.45 };
const MAX_SECONDS_APART = 4;
/** The texts of a bead all but never add more than this. */
const BEST_TEXT_SCORE = 12;

/** One subtitle, on the clock that both share. */
export class Track {
  /** Running total of characters. */
  private readonly characters: Float64Array;
  /** Running total of what speaks against joining a sentence to the one before. */
  private readonly divides: Float64Array;
  readonly asks: boolean[];
  /** Whether most of its sentences lack a closing mark. */
  readonly isFragmented: boolean;

  constructor(
    readonly sentences: readonly Sentence[],
    readonly times: readonly Interval[],
  ) {
    this.characters = new Float64Array(sentences.length + 1);
    this.divides = new Float64Array(sentences.length);
    this.asks = sentences.map(({ text }) => /[?？؟]/.test(text));
    const closed = sentences.map(({ text }) => /[.!?…。！？؟]/.test(text.slice(-3)));
    this.isFragmented = closed.filter(Boolean).length < sentences.length / 2;
    sentences.forEach(({ text, opener }, i) => {
      this.characters[i + 1] = this.characters[i] + text.length;
      if (i === 0) return;
      const pause = Math.max(0, Math.min(10, times[i].start - times[i - 1].end));
      this.divides[i] =
        this.divides[i - 1] +
        (closed[i - 1] ? COST.joinedSentence : COST.joinedFragment) +
        COST.joinedPause * pause +
        (opener ? COST.joinedDash : 0);
    });
  }

  length(from: number, to: number): number {
    return this.characters[to] - this.characters[from];
  }

  joinCost(from: number, to: number): number {
    return this.divides[to - 1] - this.divides[from];
  }
}

/** The log-odds that two times are one moment. The tails are heavy, since subtitlers lead in and linger. */
const coincidence = (difference: number, spread: number): number =>
  Math.log(2.5 / spread) - 1.5 * Math.log1p((difference * difference) / (2 * spread * spread));

export function subtitleScore(x: Track, y: Track, text: BeadScore): BeadScore {
  return (a, aEnd, b, bEnd, needed) => {
    if (a === aEnd || b === bEnd) {
      const { start, end } = a === aEnd ? y.times[b] : x.times[a];
      return -COST.skip - COST.skippedSecond * Math.min(2, end - start);
    }
    const startA = x.times[a].start;
    const startB = y.times[b].start;
    const endA = x.times[aEnd - 1].end;
    const endB = y.times[bEnd - 1].end;
    if (Math.max(startA, startB) - Math.min(endA, endB) > MAX_SECONDS_APART) return -Infinity;
    const shapeCost = aEnd - a > 1 && bEnd - b > 1 ? COST.twoForTwo : 0;
    const startsCues = x.sentences[a].startsCue && y.sentences[b].startsCue;
    const endsCues = x.sentences[aEnd - 1].endsCue && y.sentences[bEnd - 1].endsCue;
    const score =
      WEIGHT.start * coincidence(startA - startB, startsCues ? SPREAD.cueStart : SPREAD.insideCue) +
      WEIGHT.end * coincidence(endA - endB, endsCues ? SPREAD.cueEnd : SPREAD.insideCue) -
      (shapeCost + x.joinCost(a, aEnd) + y.joinCost(b, bEnd));
    return score + BEST_TEXT_SCORE <= needed ? -Infinity : score + text(a, aEnd, b, bEnd, needed - score);
  };
}

/** What the texts say: their lengths, question marks and words. `ratio` is characters of `x` for each of `y`. */
export function textScore(x: Track, y: Track, words: WordEvidence, ratio: number): BeadScore {
  // Half of the ratio on each side, so that it does not matter which subtitle comes first.
  const half = Math.sqrt(ratio);
  return (a, aEnd, b, bEnd) => {
    const lengthA = x.length(a, aEnd) / half;
    const lengthB = y.length(b, bEnd) * half;
    const mismatch = (lengthA - lengthB) ** 2 / (4 * (lengthA + lengthB) + 20);
    const questionCost = x.asks[aEnd - 1] === y.asks[bEnd - 1] ? 0 : COST.question;
    return WEIGHT.length * (1 - 2 * Math.log1p(mismatch)) - questionCost + WEIGHT.words * words.score(a, aEnd, b, bEnd);
  };
}
