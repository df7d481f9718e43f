// Every typist and every scanner lays a script out differently. So a hidden Markov model learns each script's own
// layout and wording from a first guess at its roles, and then labels the script again.

import { tally } from '../../group-by.js';
import { quantile } from '../../numbers.js';
import { endsSentence, hasLowerCase, narrationTest, soundsSpoken, startsInLowerCase } from '../conventions.js';
import type { Role } from '../lines.js';
import { Feature } from './feature.js';
import { hasCueExtension, looksLikeShot, type Row } from './rows.js';

const STATES: readonly Role[] = ['action', 'cue', 'remark', 'speech'];
const [ACTION, CUE, REMARK, SPEECH] = STATES.keys();
const COUNT = STATES.length;

const MAX_ROUNDS = 5;
/** Words are far from independent of each other, so each counts for less than a fact of layout. */
const WORD_WEIGHT = 0.5;
/** So many speeches make a name one of the cast. */
const REGULAR = 3;

const mayFollow = (from: number, to: number): boolean => (to === ACTION || to === CUE ? from !== CUE : from !== ACTION);

const isSettled = ({ line }: Row): boolean => !STATES.includes(line.role);

function mayBe(row: Row, state: number): boolean {
  if (state === ACTION || isSettled(row)) return state === ACTION;
  return state === CUE ? row.name !== null : row.bracketed === (state === REMARK);
}

/** Log-odds for or against a cue, from what every script writes alike. */
function cueSign({ name, line }: Row): number {
  if (!name) return 0;
  return hasCueExtension(line.text) ? 10 : looksLikeShot(line.text) ? -5 : 0;
}

/** What each row looks like, and how it joins the row before. */
function describe(rows: readonly Row[]): { looks: Feature[]; joins: Feature[] } {
  const names = rows.flatMap((row) => (row.line.role === 'cue' ? (row.name ?? []) : []));
  const cast = tally(names);
  const narrates = narrationTest(names);
  const speeches = (row: Row): number => Math.min(cast.get(row.name ?? '') ?? 0, REGULAR);
  const shapes = rows.map((row) => {
    const { text } = row.line;
    if (row.bracketed) return text[0] === '[' ? 'square' : 'round';
    if (row.name) return hasCueExtension(text) ? REGULAR : speeches(row);
    if (!hasLowerCase(text)) return 'capitals';
    return narrates(text) ? 'narration' : soundsSpoken(text) ? 'spoken' : 'prose';
  });
  const lineBefore = (i: number) => rows[Math.max(0, i - 1)].line;
  const steps = rows.map(({ line, gap }, i) => {
    const shift = line.indent - lineBefore(i).indent;
    return `${gap} ${Math.sign(shift) * Math.ceil(Math.log2(1 + Math.abs(shift)) / 1.6)}`;
  });
  const width = quantile(
    rows.flatMap(({ line }) => (line.role === 'speech' ? line.text.length : [])),
    0.8,
  );
  const flows = rows.map(({ line }, i) => {
    const before = lineBefore(i).text;
    if (startsInLowerCase(line.text)) return 'runs on';
    if (!endsSentence(before)) return 'open';
    return before.length + line.text.split(' ', 1)[0].length < width - 2 ? 'stops short' : 'stops';
  });
  const indents = rows.map(({ line }) => line.indent);
  const lengths = rows.map(({ line }) => Math.min(line.text.length >> 2, 25));
  return {
    looks: [indents, lengths, shapes].map((values) => new Feature(values, COUNT)),
    joins: [steps, flows].map((values) => new Feature(values, COUNT * COUNT)),
  };
}

/** Gives a function from the rows' states to the log-odds that each row's words are speech and not action. */
function wordOdds(rows: readonly Row[]): (states: Uint8Array) => Float64Array {
  const words: string[] = [];
  const owners: number[] = [];
  rows.forEach((row, i) => {
    if (row.name || row.bracketed || isSettled(row)) return;
    for (const word of row.line.text.match(/[\p{L}'’]+|[?!]/gu) ?? []) {
      words.push(word);
      owners.push(i);
    }
  });
  const feature = new Feature(words, 2);
  return (states) => {
    feature.learn(owners.map((row) => (states[row] === SPEECH ? 1 : 0)));
    const odds = new Float64Array(rows.length);
    owners.forEach((row, word) => {
      odds[row] += WORD_WEIGHT * (feature.score(word, 1) - feature.score(word, 0));
    });
    return odds;
  };
}

/** Viterbi's algorithm. A move is `from * COUNT + to`. */
function bestStates(
  rows: readonly Row[],
  scoreState: (row: number, state: number) => number,
  scoreMove: (row: number, move: number) => number,
): Uint8Array {
  const cameFrom = new Uint8Array(rows.length * COUNT);
  let best = STATES.map((_, state) => (state === ACTION ? 0 : -Infinity));
  rows.forEach((row, i) => {
    const previous = best;
    best = STATES.map((_, to) => {
      if (!mayBe(row, to)) return -Infinity;
      let top = -Infinity;
      for (let from = 0; from < COUNT; from++) {
        if (!mayFollow(from, to) || previous[from] === -Infinity) continue;
        const score = previous[from] + scoreMove(i, from * COUNT + to);
        if (score <= top) continue;
        top = score;
        cameFrom[i * COUNT + to] = from;
      }
      return top + scoreState(i, to);
    });
  });
  best[CUE] = -Infinity;
  const states = new Uint8Array(rows.length);
  for (
    let i = rows.length - 1, state = best.indexOf(Math.max(...best));
    i >= 0;
    state = cameFrom[i-- * COUNT + state]
  ) {
    states[i] = state;
  }
  return states;
}

const sum = (features: readonly Feature[], row: number, label: number): number =>
  features.reduce((total, feature) => total + feature.score(row, label), 0);

export function refineRoles(rows: readonly Row[]): void {
  const { looks, joins } = describe(rows);
  const cueSigns = rows.map(cueSign);
  const weighWords = wordOdds(rows);
  let states: Uint8Array = Uint8Array.from(rows, ({ line }) => Math.max(ACTION, STATES.indexOf(line.role)));
  for (let round = 0, changed = true; changed && round < MAX_ROUNDS; round++) {
    const known = states;
    const moves = known.map((state, i) => (known[i - 1] ?? ACTION) * COUNT + state);
    for (const feature of looks) feature.learn(known);
    for (const feature of joins) feature.learn(moves);
    const [moveCounts, stateCounts, spoken] = [tally(moves), tally(known), weighWords(known)];
    const priors = Array.from({ length: COUNT * COUNT }, (_, move) =>
      Math.log(((moveCounts.get(move) ?? 0) + 1) / ((stateCounts.get(Math.floor(move / COUNT)) ?? 0) + COUNT)),
    );
    states = bestStates(
      rows,
      (i, state) => sum(looks, i, state) + (state === CUE ? cueSigns[i] : 0) + (state === SPEECH ? spoken[i] : 0),
      (i, move) => sum(joins, i, move) + priors[move],
    );
    changed = states.some((state, i) => state !== known[i]);
  }
  rows.forEach((row, i) => {
    if (!isSettled(row)) row.line.role = STATES[states[i]];
  });
}
