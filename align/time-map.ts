// Finds how the clock of one recording runs against another's, from nothing but when people speak.

import { countWhile } from '../corpora/bisect.js';
import { sumOf } from '../corpora/numbers.js';

/** A stretch of speech, in seconds. */
export interface Interval {
  start: number;
  end: number;
}

/** A time `t` on the first clock is `t * scale + offset` on the second, by the last piece that starts before `t`. */
export interface TimeMap {
  /** The ratio of the two frame rates. */
  scale: number;
  /** In order. Large steps between offsets are cuts; small ones follow what drift the scale leaves. */
  pieces: { from: number; offset: number }[];
  /** How far starts and ends coincide beyond chance: near 0 for unrelated recordings, about 0.85 for the same timing. */
  fit: number;
}

const FRAME_RATES = [24000 / 1001, 24, 25, 30000 / 1001, 30];
const PAL_SPEED_UP = 25 / FRAME_RATES[0];
const SCALES = [...new Set([1, ...FRAME_RATES.flatMap((x) => FRAME_RATES.map((y) => x / y))])];

/** Offsets are tried in steps of this many seconds. */
const STEP = 0.2;
/** How many steps the cuts may add up to, either way. */
const REACH = 1500;
const WIDTH = 2 * REACH + 1;
/** Edges this many steps apart no longer coincide. */
const TOLERANCE = 3;
/** Chance is judged from the offsets this many steps either side. */
const BACKGROUND = 25;
const EDGES_PER_WINDOW = 20;
const CUT_COST = 5;
const DRIFT_COST = 0.35;
/** How many of the longest pauses take part in the search over all offsets. */
const LANDMARKS = 120;

/** A start or an end. One that borders a long pause says more. */
interface Edge {
  time: number;
  isStart: boolean;
  pause: number;
  weight: number;
}

/**
 * The offset, frame rate and cuts that lay `from` over `to`, or null if they coincide no more than chance would have it.
 * The intervals may come in any order and overlap.
 */
export function findTimeMap(from: readonly Interval[], to: readonly Interval[]): TimeMap | null {
  const map = likeliestTimeMap(from, to);
  return map && map.fit >= chanceFit(Math.min(from.length, to.length)) ? map : null;
}

/** The fit that unrelated recordings with this many intervals stay under. */
const chanceFit = (intervals: number): number => Math.min(0.65, 0.06 + 1.15 / Math.sqrt(intervals));

/** The best map however poor it is, for callers that have other means to judge it. Null if a list is empty. */
export function likeliestTimeMap(from: readonly Interval[], to: readonly Interval[]): TimeMap | null {
  const [source, target] = [edgesOf(from), edgesOf(to)];
  if (source.length === 0 || target.length === 0) return null;
  const targets = [target.filter((edge) => !edge.isStart), target.filter((edge) => edge.isStart)];
  const guesses = [
    landmarkGuess(source, target),
    ...[1, PAL_SPEED_UP, 1 / PAL_SPEED_UP].map((scale) => ({ scale, offset: 0 })),
  ];
  let best: TimeMap | null = null;
  for (const { scale, offset } of guesses) {
    const { pieces, total } = followOffset(source, targets, scale, offset);
    const fit = total / Math.min(totalWeight(source), totalWeight(target));
    if (!best || fit > best.fit) best = { scale, pieces, fit };
    // No other guess can do much better than this.
    if (fit > 0.5) break;
  }
  return best;
}

/** Where `time` on the first clock falls on the second. */
export function mapTime({ scale, pieces }: TimeMap, time: number): number {
  const piece = Math.max(0, countWhile(pieces, ({ from }) => from <= time) - 1);
  return time * scale + pieces[piece].offset;
}

/** An interval moves whole, even where a cut falls inside it. */
export function mapInterval(map: TimeMap, { start, end }: Interval): Interval {
  const moved = mapTime(map, start);
  return { start: moved, end: moved + (end - start) * map.scale };
}

const totalWeight = (edges: readonly Edge[]): number => sumOf(edges, ({ weight }) => weight);

function edgesOf(intervals: readonly Interval[]): Edge[] {
  const sorted = intervals
    .filter(({ start, end }) => Number.isFinite(start) && Number.isFinite(end))
    .sort((x, y) => x.start - y.start)
    .filter(({ start }, i, all) => i === 0 || start - all[i - 1].start >= STEP);
  const edge = (time: number, isStart: boolean, pause: number): Edge => ({
    time,
    isStart,
    pause,
    weight: (isStart ? 1 : 0.6) * (0.5 + Math.max(0, Math.min(pause, 3)) / 3),
  });
  return sorted
    .flatMap(({ start, end }, i) => [
      edge(start, true, start - (sorted[i - 1]?.end ?? start - 60)),
      edge(end, false, (sorted[i + 1]?.start ?? end + 60) - end),
    ])
    .sort((x, y) => x.time - y.time);
}

/** The scale and offset, however large, on which most of the longest pauses agree. */
function landmarkGuess(source: readonly Edge[], target: readonly Edge[]): { scale: number; offset: number } {
  const [xs, ys] = [source, target].map((edges) =>
    edges
      .filter((edge) => edge.isStart)
      .sort((x, y) => y.pause - x.pause)
      .slice(0, LANDMARKS)
      .map((edge) => edge.time),
  );
  // A ring of one-second bins: any offset has a place, whatever the times are.
  const votes = new Uint16Array(1 << 15);
  const mask = votes.length - 1;
  let best = { scale: 1, offset: 0, votes: 0 };
  for (const scale of SCALES) {
    votes.fill(0);
    // An unusual ratio must win clearly over the same rate.
    const handicap = scale === 1 ? 0 : 1.5;
    for (const x of xs) {
      for (const y of ys) {
        const offset = y - x * scale;
        const bin = Math.floor(offset) & mask;
        const count = ++votes[bin] + Math.max(votes[(bin + 1) & mask], votes[(bin - 1) & mask]) - handicap;
        if (count > best.votes) best = { scale, offset, votes: count };
      }
    }
  }
  return { scale: best.scale, offset: best.offset };
}

/** Follows the offset from window to window by Viterbi: it may creep by a step, or jump at the cost of a cut. */
function followOffset(source: readonly Edge[], targets: readonly Edge[][], scale: number, centre: number) {
  const windows: Edge[][] = [];
  for (let i = 0; i < source.length; i += EDGES_PER_WINDOW) windows.push(source.slice(i, i + EDGES_PER_WINDOW));
  const lowest = centre - REACH * STEP;
  const cameFrom = new Int16Array(windows.length * WIDTH);
  const gains = new Float32Array(WIDTH);
  let totals = new Float32Array(WIDTH);
  let next = new Float32Array(WIDTH);
  let leader = REACH;
  windows.forEach((edges, window) => {
    scoreOffsets(edges, targets, scale, lowest, gains);
    const afterCut = totals[leader] - CUT_COST;
    let nextLeader = leader;
    next[leader] = -Infinity;
    for (let step = 0; step < WIDTH; step++) {
      let origin = step;
      let total = totals[step];
      const beside = step === WIDTH - 1 || (step > 0 && totals[step - 1] > totals[step + 1]) ? step - 1 : step + 1;
      if (totals[beside] - DRIFT_COST > total) {
        total = totals[beside] - DRIFT_COST;
        origin = beside;
      }
      if (afterCut > total) {
        total = afterCut;
        origin = leader;
      }
      cameFrom[window * WIDTH + step] = origin;
      next[step] = total + gains[step];
      if (next[step] > next[nextLeader]) nextLeader = step;
    }
    [totals, next, leader] = [next, totals, nextLeader];
  });

  const offsets: number[] = [];
  for (let window = windows.length - 1, step = leader; window >= 0; step = cameFrom[window-- * WIDTH + step])
    offsets[window] = lowest + step * STEP;
  const pieces = [{ from: source[0].time, offset: offsets[0] }];
  for (let window = 1; window < windows.length; window++) {
    const [before, offset] = [offsets[window - 1], offsets[window]];
    if (offset === before) continue;
    const around = [...windows[window - 1], ...windows[window]].filter(
      ({ time }) => time >= pieces[pieces.length - 1].from,
    );
    pieces.push({ from: placeCut(around, targets, scale, before, offset), offset });
  }
  return { pieces, total: totals[leader] };
}

const ballots = new Float32Array(WIDTH + 2 * BACKGROUND + 1);

/** For each offset, how much better than at the offsets around it `edges` meet the edges of their kind. */
function scoreOffsets(
  edges: readonly Edge[],
  targets: readonly Edge[][],
  scale: number,
  lowest: number,
  gains: Float32Array,
) {
  ballots.fill(0);
  for (const { time, isStart, weight } of edges) {
    const others = targets[Number(isStart)];
    const first = time * scale + lowest - BACKGROUND * STEP;
    for (let i = countWhile(others, (other) => other.time < first); i < others.length; i++) {
      const bin = ((others[i].time - first) / STEP + 0.5) | 0;
      if (bin >= ballots.length || bin < 0) break;
      ballots[bin] += Math.min(weight, others[i].weight);
    }
  }
  let around = 0;
  for (let bin = 0; bin < 2 * BACKGROUND; bin++) around += ballots[bin];
  for (let step = 0; step < WIDTH; step++) {
    const bin = step + BACKGROUND;
    around += ballots[bin + BACKGROUND];
    const near =
      ballots[bin] + (2 * (ballots[bin - 1] + ballots[bin + 1]) + ballots[bin - 2] + ballots[bin + 2]) / TOLERANCE;
    gains[step] = near - (around * TOLERANCE) / (2 * BACKGROUND + 1);
    around -= ballots[step];
  }
}

/** The time among `edges` from which the offset `after` fits better than `before`. */
function placeCut(
  edges: readonly Edge[],
  targets: readonly Edge[][],
  scale: number,
  before: number,
  after: number,
): number {
  const closeness = ({ time, isStart, weight }: Edge, offset: number): number => {
    const others = targets[Number(isStart)];
    const mapped = time * scale + offset;
    const i = countWhile(others, (other) => other.time < mapped);
    const distance = Math.min(mapped - (others[i - 1]?.time ?? -Infinity), (others[i]?.time ?? Infinity) - mapped);
    return weight * Math.max(0, 1 - distance / (TOLERANCE * STEP));
  };
  let best = { time: edges[0].time, lead: -Infinity };
  let lead = 0;
  for (const edge of edges) {
    // Cuts fall in pauses.
    const value = lead + edge.weight / 2;
    if (edge.isStart && value > best.lead) best = { time: edge.time, lead: value };
    lead += closeness(edge, before) - closeness(edge, after);
  }
  return best.time;
}
