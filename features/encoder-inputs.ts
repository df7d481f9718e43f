// What the encoder is told of each sentence besides its words. Changing a column means training the encoder again.
import { countWhile } from '../corpora/bisect.js';
import type { Sentence, Speech } from '../corpora/document.js';
import { hasDash } from './cues.js';

export const INPUT_NAMES = [
  'sentence',
  'linear',
  'first',
  'dash',
  'dashBefore',
  'dashHabit',
  'startsLine',
  'breaksLine',
  'lineHabit',
  'italic',
  'italicChanges',
  'afterSound',
  'afterLyric',
  'timed',
  'startsCue',
  'endsCue',
  'cues',
  'gap',
  'gapRank',
  'tightGap',
  'overlaps',
  'duration',
  'pace',
  'durationBefore',
  'paceBefore',
  'usualGap',
  'tightGapHabit',
  'sharedCueHabit',
] as const;

type InputName = (typeof INPUT_NAMES)[number];
type Columns = Partial<Record<InputName, (sentence: number) => number | boolean>>;

/** Inputs are stored as whole multiples of one over this, so that exported examples hold them exactly. */
export const INPUT_SCALE = 32;

export interface EncoderInputs {
  texts: string[];
  /** A column for each of `INPUT_NAMES`, one after the other, with a value for each sentence. */
  columns: Int8Array;
}

const share = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / (items.length || 1);

const ascending = (values: readonly (number | null)[]): Float64Array =>
  Float64Array.from(values.filter((value) => value !== null)).sort();

const quantile = (sorted: Float64Array, q: number): number => sorted[Math.floor(q * sorted.length)] ?? 0;

/** The share of `sorted` that lies below `value`. */
const rank = (sorted: Float64Array, value: number): number =>
  countWhile(sorted, (other) => other < value) / (sorted.length || 1);

const squash = (seconds: number): number => Math.log1p(10 * Math.max(0, seconds)) / 2;
const startsSecondLine = (sentence: Sentence): boolean => sentence.startsLine && !sentence.startsCue;
const breaksLine = ({ spans }: Sentence): boolean => spans.some(({ text }) => text.includes('\n'));

/** In whole milliseconds, as a labelled corpus stores times. */
const between = (from: number | null, to: number | null): number | null =>
  from === null || to === null ? null : (Math.round(1000 * to) - Math.round(1000 * from)) / 1000;

/** One frame, near enough: gaps this close to the file's shortest are the subtitler's way of writing no pause. */
const FRAME = 0.045;

function timingColumns({ sentences }: Speech): Columns {
  const durations = sentences.map(({ start, end }) => between(start, end));
  if (durations.every((duration) => duration === null)) return {};
  const gaps = sentences.map(({ start, startsCue }, i) =>
    startsCue ? between(sentences[i - 1]?.end ?? null, start) : null,
  );
  const paces = durations.map((duration, i) =>
    duration === null ? null : Math.log((Math.max(0, duration) + 0.05) / (sentences[i].text.length + 4)),
  );
  const sortedGaps = ascending(gaps);
  const tightest = Math.min(0.25, Math.max(0, quantile(sortedGaps, 0.1))) + FRAME;
  const usualPace = quantile(ascending(paces), 0.5);
  const tightGapHabit = rank(sortedGaps, tightest);
  const sharedCueHabit = 2 * share(sentences, ({ startsCue }) => !startsCue);
  const pace = (i: number): number => 2 * ((paces[i] ?? usualPace) - usualPace);
  const ofGap = (value: (gap: number) => number | boolean) => (i: number) => (gaps[i] === null ? 0 : value(gaps[i]));
  return {
    timed: () => true,
    startsCue: (i) => sentences[i].startsCue,
    endsCue: (i) => sentences[i].endsCue,
    cues: (i) => Math.log(sentences[i].spans.length || 1),
    gap: ofGap(squash),
    gapRank: ofGap((gap) => (rank(sortedGaps, gap - FRAME / 2) + rank(sortedGaps, gap + FRAME / 2)) / 2),
    tightGap: ofGap((gap) => gap < tightest),
    overlaps: ofGap((gap) => gap < -FRAME),
    duration: (i) => squash(durations[i] ?? 0),
    pace,
    durationBefore: (i) => squash(durations[i - 1] ?? 0),
    paceBefore: (i) => pace(i - 1),
    usualGap: () => squash(quantile(sortedGaps, 0.5)),
    tightGapHabit: () => tightGapHabit,
    sharedCueHabit: () => sharedCueHabit,
  };
}

function layoutColumns({ sentences, asides }: Speech): Columns {
  const after = (kind: string): Set<number> =>
    new Set(asides.filter((aside) => aside.kind === kind).map((aside) => aside.before));
  const [afterSound, afterLyric] = [after('sound'), after('lyric')];
  const dashHabit = 2 * Math.sqrt(share(sentences, hasDash));
  const lineHabit = 2 * share(sentences, (sentence) => startsSecondLine(sentence) || breaksLine(sentence));
  return {
    sentence: () => true,
    first: (i) => i === 0,
    dash: (i) => hasDash(sentences[i]),
    dashBefore: (i) => i > 0 && hasDash(sentences[i - 1]),
    dashHabit: () => dashHabit,
    startsLine: (i) => startsSecondLine(sentences[i]),
    breaksLine: (i) => breaksLine(sentences[i]),
    lineHabit: () => lineHabit,
    italic: (i) => sentences[i].italic,
    italicChanges: (i) => i > 0 && sentences[i].italic !== sentences[i - 1].italic,
    afterSound: (i) => afterSound.has(i),
    afterLyric: (i) => afterLyric.has(i),
  };
}

const toByte = (value: number | boolean): number =>
  Math.max(-127, Math.min(127, Math.round(INPUT_SCALE * Number(value))));

/** `linearOdds` are the linear model's log-odds, which the encoder corrects. */
export function encoderInputs(speech: Speech, linearOdds: Float32Array): EncoderInputs {
  const { sentences } = speech;
  // Halved, to fit in a byte.
  const values: Columns = { linear: (i) => linearOdds[i] / 2, ...layoutColumns(speech), ...timingColumns(speech) };
  const columns = new Int8Array(INPUT_NAMES.length * sentences.length);
  INPUT_NAMES.forEach((name, column) => {
    const value = values[name];
    for (let i = 0; value && i < sentences.length; i++) columns[column * sentences.length + i] = toByte(value(i));
  });

  // The vocabulary has few words in capitals, and would spell them out letter by letter.
  const shouting = share(sentences, ({ text }) => /\p{Lu}{2}/u.test(text) && !/\p{Ll}{2}/u.test(text)) > 0.5;
  return { texts: sentences.map(({ text }) => (shouting ? text.toLowerCase() : text)), columns };
}
