import { sumOf } from '../../corpora/numbers.js';
import { type BootstrapOptions, confidenceInterval, pairedBootstrap } from './bootstrap.js';
import type { Approach, ClassScores, Comparison, Row, SetResult } from './result.js';

/** What each system made of the labelled pairs of one document. */
export interface Outcome {
  title: string;
  isNew: boolean[];
  /** By system, each pair's probability of a new turn. NaN is a lost pair, which is wrong whatever its label. */
  probabilities: Map<string, Float32Array>;
}

/** With fewer titles than this, resampling them says little. */
const ENOUGH_TITLES = 8;
const PASSAGE_PAIRS = 25;
/** A short document has shorter passages: a handful of long ones would give a falsely narrow interval. */
const ENOUGH_PASSAGES = 20;

export const isRight = (probability: number, isNew: boolean): boolean =>
  isNew ? probability >= 0.5 : probability < 0.5;

export const countTitles = (outcomes: readonly Outcome[]): number => new Set(outcomes.map(({ title }) => title)).size;

export const countLost = (outcomes: readonly Outcome[]): number =>
  sumOf(outcomes, ({ probabilities }) => probabilities.get('classifier')?.filter(Number.isNaN).length ?? 0);

export const resamplingUnit = (outcomes: readonly Outcome[]): SetResult['resampled'] =>
  countTitles(outcomes) >= ENOUGH_TITLES ? 'titles' : 'passages';

/** How one title or passage went for a system, and for the one it is compared with. */
interface Tally {
  pairs: number;
  right: number;
  otherRight: number;
}

function tally(outcomes: readonly Outcome[], system: string, other = system): Tally[] {
  const byTitle = resamplingUnit(outcomes) === 'titles';
  const tallies = new Map<string, Tally>();
  for (const { title, isNew, probabilities } of outcomes) {
    const [own, others] = [probabilities.get(system), probabilities.get(other)];
    if (!own || !others) continue;
    const passage = Math.min(PASSAGE_PAIRS, Math.ceil(isNew.length / ENOUGH_PASSAGES));
    isNew.forEach((label, i) => {
      const key = byTitle ? title : `${title}\n${Math.floor(i / passage)}`;
      const unit = tallies.get(key) ?? { pairs: 0, right: 0, otherRight: 0 };
      unit.pairs++;
      unit.right += Number(isRight(own[i], label));
      unit.otherRight += Number(isRight(others[i], label));
      tallies.set(key, unit);
    });
  }
  return [...tallies.values()];
}

function meanOverPairs(tallies: readonly Tally[], count: (tally: Tally) => number): number {
  let [total, pairs] = [0, 0];
  for (const unit of tallies) {
    total += count(unit);
    pairs += unit.pairs;
  }
  return total / pairs;
}

const accuracyOf = (tallies: readonly Tally[]): number => meanOverPairs(tallies, ({ right }) => right);
const gainOf = (tallies: readonly Tally[]): number =>
  meanOverPairs(tallies, ({ right, otherRight }) => right - otherRight);

export const accuracy = (outcomes: readonly Outcome[], system: string): number => accuracyOf(tally(outcomes, system));

export const compare = (
  outcomes: readonly Outcome[],
  system: string,
  other: string,
  options: BootstrapOptions,
): Comparison => pairedBootstrap(tally(outcomes, system, other), gainOf, options);

function classScores(outcomes: readonly Outcome[], system: string, wanted: boolean): ClassScores {
  let [gold, said, both] = [0, 0, 0];
  for (const { isNew, probabilities } of outcomes) {
    probabilities.get(system)?.forEach((probability, i) => {
      const saysSo = isRight(probability, wanted);
      gold += Number(isNew[i] === wanted);
      said += Number(saysSo);
      both += Number(saysSo && isNew[i] === wanted);
    });
  }
  return { precision: both / (said || 1), recall: both / (gold || 1), f1: (2 * both) / (gold + said || 1) };
}

/** Each row, and the one it is tested against. */
const ROWS: [Approach, Approach | null][] = [
  ['baseline', null],
  ['classifier', 'baseline'],
  ['multilingual', 'classifier'],
  ['diarization', 'classifier'],
  ['classifier+diarization', 'classifier'],
];

/** The rows of Table 2, each over the documents that have what it needs. */
export function scoreRows(all: readonly Outcome[], options: BootstrapOptions): Row[] {
  return ROWS.flatMap(([approach, other]) => {
    const outcomes = all.filter(({ probabilities }) => probabilities.has(approach));
    if (outcomes.length === 0) return [];
    const tallies = tally(outcomes, approach);
    return {
      approach,
      pairs: sumOf(tallies, ({ pairs }) => pairs),
      same: classScores(outcomes, approach, false),
      new: classScores(outcomes, approach, true),
      accuracy: accuracyOf(tallies),
      interval: confidenceInterval(tallies, accuracyOf, options),
      versus: other && { approach: other, ...compare(outcomes, approach, other, options) },
    };
  });
}
