import { countWhile } from '../corpora/bisect.js';
import type { Speech } from '../corpora/document.js';
import { tokenize } from '../corpora/languages/tokenize.js';
import { type Anchor, type Band, bandAround, longestChain } from './band.js';
import { type Bead, isMatched, isOneToOne } from './bead.js';
import { type BeadScore, bestPath } from './best-path.js';
import { shapesFor, subtitleScore, Track, textScore } from './subtitle-score.js';
import { findTimeMap, type Interval, mapInterval, type TimeMap } from './time-map.js';
import { cueIntervals, sentenceIntervals } from './timeline.js';
import { WordEvidence } from './word-evidence.js';

export interface Link extends Bead {
  /** The time that both sides are on screen, as a share of the time that either is: OPUS's `overlap`. */
  overlap: number;
}

export interface SubtitleAlignment {
  /** They cover both subtitles in order. A link with an empty side is a sentence that the other lacks. */
  links: Link[];
  /** From the first subtitle's clock to the second's. */
  timeMap: TimeMap;
}

const BAND_RADIUS = 3;
/** How many links either side of a sentence correct its time in the second pass. */
const NEIGHBOURS = 6;

/**
 * Aligns the sentences of two subtitles of one film, in any languages. Null if they are of different films, or untimed.
 * Beads that are `given`, which must cover both in order, are only checked and scored.
 */
export function alignSubtitles(a: Speech, b: Speech, given?: readonly Bead[]): SubtitleAlignment | null {
  const timeMap = findTimeMap(cueIntervals(a.sentences), cueIntervals(b.sentences));
  if (!timeMap) return null;
  const mapped = sentenceIntervals(a.sentences).map((interval) => mapInterval(timeMap, interval));
  const source = new Track(a.sentences, mapped);
  const target = new Track(b.sentences, sentenceIntervals(b.sentences));
  const [tokensA, tokensB] = [a, b].map(({ sentences, lang }) => sentences.map(({ text }) => tokenize(text, lang)));
  const words = new WordEvidence(tokensA, tokensB);
  const search = (band: Band, score: BeadScore): Bead[] =>
    given?.map((bead) => ({ ...bead, score: score(bead.a, bead.aEnd, bead.b, bead.bEnd, -Infinity) })) ??
    bestPath(band, shapesFor(source, target), score);

  const draftText = textScore(source, target, words, lengthRatio(source, target));
  const draft = search(bandByTime(mapped, target.times), subtitleScore(source, target, draftText));
  if (!textsAgree(draft, draftText)) return null;

  // The draft teaches a dictionary, the ratio of lengths and the local error of the clock.
  words.learn(draft.filter((bead) => isOneToOne(bead) && bead.score > 0));
  const text = textScore(source, target, words, lengthRatio(source, target, draft));
  const corrected = new Track(a.sentences, correctTimes(mapped, target.times, draft));
  const corners = draft.map(({ a, b }): Anchor => [a, b]);
  const beads = search(
    bandAround(corners, mapped.length, target.times.length, 2),
    subtitleScore(corrected, target, text),
  );
  const links = beads.map((bead) => ({ ...bead, overlap: overlapOf(bead, corrected.times, target.times) }));
  return { links, timeMap };
}

/** The cells around the line on which the two clocks read the same. */
function bandByTime(a: readonly Interval[], b: readonly Interval[]): Band {
  const byStart = b.map((_, i) => i).sort((i, j) => b[i].start - b[j].start);
  const anchors = a.flatMap(({ start, end }, i): Anchor[] => {
    const j = byStart[countWhile(byStart, (j) => b[j].start <= (start + end) / 2) - 1];
    return j !== undefined && b[j].end > start ? [[i, j]] : [];
  });
  return bandAround(longestChain(anchors), a.length, b.length, BAND_RADIUS, 10);
}

/** Characters of the first subtitle for each of the second, over the linked sentences if there are any. */
function lengthRatio(x: Track, y: Track, beads: readonly Bead[] = []): number {
  const linked = beads.filter(isOneToOne);
  if (linked.length === 0)
    return (x.length(0, x.times.length) / x.times.length + 1) / (y.length(0, y.times.length) / y.times.length + 1);
  const total = (length: (bead: Bead) => number) => linked.reduce((sum, bead) => sum + length(bead), 1);
  return total(({ a, aEnd }) => x.length(a, aEnd)) / total(({ b, bEnd }) => y.length(b, bEnd));
}

/** Times can coincide, as on a regular grid. Tests whether the linked texts go together better than texts further apart. */
function textsAgree(beads: readonly Bead[], score: BeadScore): boolean {
  const linked = beads.filter(isMatched);
  let [sum, squares] = [0, 0];
  linked.forEach(({ a, aEnd, b, bEnd }, i) => {
    const other = linked[(i + 7) % linked.length];
    const gain = score(a, aEnd, b, bEnd, -Infinity) - score(a, aEnd, other.b, other.bEnd, -Infinity);
    sum += gain;
    squares += gain * gain;
  });
  // In standard errors: a short text cannot prove much.
  return linked.length > 0 && sum >= Math.min(5, Math.sqrt(linked.length) / 2.5 - 2) * Math.sqrt(squares);
}

/** Moves each time by the median error of the links around it. */
function correctTimes(a: readonly Interval[], b: readonly Interval[], beads: readonly Bead[]): Interval[] {
  const linked = beads.filter((bead) => isMatched(bead) && bead.score > 0);
  const startErrors = linked.map((bead) => b[bead.b].start - a[bead.a].start);
  const endErrors = linked.map((bead) => b[bead.bEnd - 1].end - a[bead.aEnd - 1].end);
  const median = (errors: number[], at: number) => {
    const near = errors.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS).sort((x, y) => x - y);
    return near[near.length >> 1] ?? 0;
  };
  return a.map(({ start, end }, i) => {
    const at = countWhile(linked, (bead) => bead.a < i);
    const moved = start + median(startErrors, at);
    return { start: moved, end: Math.max(moved, end + median(endErrors, at)) };
  });
}

function overlapOf(bead: Bead, a: readonly Interval[], b: readonly Interval[]): number {
  if (!isMatched(bead)) return 0;
  const starts = [a[bead.a].start, b[bead.b].start];
  const ends = [a[bead.aEnd - 1].end, b[bead.bEnd - 1].end];
  const shared = Math.min(...ends) - Math.max(...starts);
  return shared > 0 ? shared / (Math.max(...ends) - Math.min(...starts)) : 0;
}
