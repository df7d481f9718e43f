// Lays subtitles over a diarization, and reads off who is heard in each sentence.

import { countWhile } from '../corpora/bisect.js';
import type { Heard, SpeakerSegment } from '../corpora/diarization/segment.js';
import type { Sentence } from '../corpora/document.js';
import { sumOf } from '../corpora/numbers.js';
import { findTimeMap, type Interval, likeliestTimeMap, mapInterval } from './time-map.js';
import { cueIntervals, sentenceIntervals } from './timeline.js';

/** Seconds by which subtitles are moved to see what chance gives. */
const WRONG_OFFSETS = [2.3, 3.1, 4.3, 5.9, 7.7, 10.1, 13.3, 17.9, 23.1, 29.7].flatMap((offset) => [offset, -offset]);
/** A time map finds offsets only so finely. */
const NUDGES = [0, 0.05, -0.05, 0.1, -0.1, 0.2, -0.2];
/** Subtitles that a map moves no more seconds than this were in step already. */
const IN_STEP = 0.45;
const PLAIN_OFFSET = 15;
/** Fewer cues than this fit somewhere in any recording. */
const FEWEST_CUES = 4;

const moved = (intervals: readonly Interval[], offset: number): Interval[] =>
  intervals.map(({ start, end }) => ({ start: start + offset, end: end + offset }));

/**
 * Each sentence's time on the recording's clock, free of offset, drift and cuts.
 * Null if the sentences fall on the `segments` no better than chance would have it.
 */
export function synchronise(sentences: readonly Sentence[], segments: readonly SpeakerSegment[]): Interval[] | null {
  const timeline = new VoiceTimeline(segments);
  const own = sentenceIntervals(sentences);
  const cues = cueIntervals(sentences);
  const map = likeliestTimeMap(cues, segments);
  if (!map) return null;
  const mapped = own.map((interval) => mapInterval(map, interval));

  const [best] = NUDGES.map((nudge) => moved(mapped, nudge))
    .map((intervals) => ({ intervals, fit: timeline.fit(intervals) }))
    .sort((a, b) => b.fit - a.fit);
  const ownFit = timeline.fit(own);
  const farthest = own.reduce((most, { start }, i) => Math.max(most, Math.abs(mapped[i].start - start)), 0);
  // Chance makes maps of many pieces, far from home. A plain small offset needs less proof.
  const isPlain = map.pieces.length === 1 && farthest < PLAIN_OFFSET && timeline.surprise(best.intervals) >= 3;
  const mapHolds = cues.length >= FEWEST_CUES && (isPlain || findTimeMap(cues, segments) !== null);
  if (mapHolds && farthest <= IN_STEP && ownFit >= best.fit - 0.02) return own;
  // A few cues cannot surprise much, and a wrong guess about them costs little.
  const ownHolds = timeline.surprise(own) >= Math.min(3.5, 1.2 + cues.length / 25);
  if (ownHolds && (!mapHolds || ownFit >= best.fit)) return own;
  return mapHolds ? best.intervals : null;
}

/** For each interval, the voice that is heard most in it. */
export function hearVoices(intervals: readonly Interval[], segments: readonly SpeakerSegment[]): (Heard | null)[] {
  const timeline = new VoiceTimeline(segments);
  return intervals.map((interval) => {
    const [first, second] = timeline.voicesIn(interval);
    if (!first || first.seconds < LEAST_HEARD * (interval.end - interval.start)) return null;
    return { cluster: first.speaker, clarity: 1 - (second?.claim ?? 0) / first.claim };
  });
}

/** A voice that fills less of a sentence is a neighbour's, spilling over. */
const LEAST_HEARD = 0.15;
/** No sentence has more segments than this. */
const MOST_SEGMENTS = 200;

class VoiceTimeline {
  /** For each segment, the latest end up to it. */
  private readonly reach: number[] = [];

  /** `segments` are in order of start. */
  constructor(private readonly segments: readonly SpeakerSegment[]) {
    for (const { end } of segments) this.reach.push(Math.max(end, this.reach.at(-1) ?? end));
  }

  /** The voices heard in an interval, the likeliest speaker first. */
  voicesIn({ start, end }: Interval): { speaker: string; seconds: number; claim: number }[] {
    const voices = new Map<string, { speaker: string; seconds: number; claim: number }>();
    const to = countWhile(this.segments, (segment) => segment.start < end);
    const from = countWhile(this.reach, (latest) => latest <= start);
    for (const segment of this.segments.slice(Math.max(from, to - MOST_SEGMENTS), to)) {
      const seconds = Math.min(end, segment.end) - Math.max(start, segment.start);
      if (seconds <= 0) continue;
      const voice = voices.get(segment.speaker) ?? { speaker: segment.speaker, seconds: 0, claim: 0 };
      voice.seconds += seconds;
      // When two speak at once, the sentence belongs to the one who does not run on outside it.
      voice.claim += seconds * (1 + seconds / (segment.end - segment.start));
      voices.set(segment.speaker, voice);
    }
    return [...voices.values()].sort((a, b) => b.claim - a.claim);
  }

  /** The mean share of an interval that a single voice fills. */
  fit(intervals: readonly Interval[]): number {
    let sum = 0;
    for (const interval of intervals) {
      const [voice] = this.voicesIn(interval);
      if (voice) sum += Math.min(1, voice.seconds / (interval.end - interval.start));
    }
    return sum / intervals.length;
  }

  /** By how many standard deviations the intervals fit better where they are than where they do not belong. */
  surprise(intervals: readonly Interval[]): number {
    const chance = WRONG_OFFSETS.map((offset) => this.fit(moved(intervals, offset)));
    const mean = chance.reduce((sum, fit) => sum + fit) / chance.length;
    const variance = sumOf(chance, (fit) => (fit - mean) ** 2) / chance.length;
    return (this.fit(intervals) - mean) / Math.sqrt(variance + 1e-6);
  }
}
