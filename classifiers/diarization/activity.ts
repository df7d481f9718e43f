// Speech activity from loudness alone: good enough to lay subtitles over, which then say where the speech is.
import type { SpeakerSegment } from '../../corpora/diarization/segment.js';
import { quantiles } from '../../corpora/numbers.js';
import { FRAME_RATE, type Frames } from './mfcc.js';

/** Each stretch is judged against the levels around it, since music and rooms change. */
const STRETCH = 2 * FRAME_RATE;
const CONTEXT = 5 * FRAME_RATE;
/** In decibels: speech stands at least this far over the background, and within this range of its peaks. */
const LEAST_RISE = 6;
const SPEECH_RANGE = 28;
const LONGEST_PAUSE = 0.3;
const SHORTEST_SPEECH = 0.15;

export function detectSpeech({ loudness }: Frames): SpeakerSegment[] {
  const segments: SpeakerSegment[] = [];
  let threshold = 0;
  loudness.forEach((level, frame) => {
    if (frame % STRETCH === 0) {
      const around = loudness.subarray(Math.max(0, frame - CONTEXT), frame + STRETCH + CONTEXT);
      const [background, peak] = quantiles(around, 0.1, 0.97);
      threshold = Math.max(background + Math.max(LEAST_RISE, 0.35 * (peak - background)), peak - SPEECH_RANGE);
    }
    if (level < threshold) return;
    const [start, end] = [frame / FRAME_RATE, (frame + 1) / FRAME_RATE];
    const last = segments.at(-1);
    if (last && start - last.end <= LONGEST_PAUSE) last.end = end;
    else segments.push({ start, end, speaker: 'speech' });
  });
  return segments.filter(({ start, end }) => end - start >= SHORTEST_SPEECH);
}
