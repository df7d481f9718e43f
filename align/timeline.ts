import type { Sentence } from '../corpora/document.js';
import type { Interval } from './time-map.js';

/** Whether the file gives times at all. */
export const isTimed = (sentences: readonly Sentence[]): boolean => sentences.some(({ start }) => start !== null);

/** A time for every sentence: one that has none takes the end of the one before. */
export function sentenceIntervals(sentences: readonly Sentence[]): Interval[] {
  let clock = 0;
  return sentences.map((sentence) => {
    const start = sentence.start ?? clock;
    clock = Math.max(start, sentence.end ?? start);
    return { start, end: clock };
  });
}

/** The stretches from one cue's start to a cue's end. Their times are the subtitler's own, not shared out by length. */
export function cueIntervals(sentences: readonly Sentence[]): Interval[] {
  const intervals: Interval[] = [];
  for (const { start, end, startsCue } of sentences) {
    if (start === null || end === null) continue;
    if (startsCue || intervals.length === 0) intervals.push({ start, end });
    else intervals[intervals.length - 1].end = end;
  }
  return intervals;
}
