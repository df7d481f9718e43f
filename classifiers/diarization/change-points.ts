// BIC segmentation. Subtitles give the segments; only where a cue holds several sentences must the audio part them.
import { FRAME_RATE, type Frames } from './mfcc.js';
import type { Placed, Utterance } from './utterance.js';
import { deltaBic, gaussianOf } from './voice.js';

/** How far a boundary may move: this share of the sentence that it moves into, and at most this many frames. */
const REACH_SHARE = 0.5;
const REACH_FRAMES = 100;
const STEP = 10;
/** Beside the BIC: the worth of a second of pause, up to a long one, and the cost of moving over a second of speech. */
const PAUSE_WORTH = 1.5;
const LONG_PAUSE = 0.5;
const MOVE_COST = 0.2;

/** Moves each guessed boundary to the place near it where the voice changes most, preferring a pause. */
export function placeChanges(
  recording: Frames,
  sentences: readonly Placed[],
  utterances: readonly Utterance[],
): Placed[] {
  const placed = sentences.map((sentence) => ({ ...sentence }));
  utterances.forEach(({ sentence, frames: after }, i) => {
    if (!sentences[sentence].startIsGuessed || utterances[i - 1]?.sentence !== sentence - 1) return;
    const before = utterances[i - 1].frames;
    const both = Int32Array.of(...before, ...after);
    const reach = (frames: Int32Array): number => Math.min(REACH_FRAMES, Math.floor(REACH_SHARE * frames.length));
    let best = -Infinity;
    for (let cut = before.length - reach(before); cut < before.length + reach(after); cut++) {
      const pause = (both[cut] - both[cut - 1] - 1) / FRAME_RATE;
      if (pause <= 0 && (cut - before.length) % STEP !== 0) continue;
      const gain =
        deltaBic(gaussianOf(recording, both.subarray(0, cut)), gaussianOf(recording, both.subarray(cut))) +
        PAUSE_WORTH * Math.min(pause, LONG_PAUSE) -
        (MOVE_COST * Math.abs(cut - before.length)) / FRAME_RATE;
      if (gain <= best) continue;
      best = gain;
      placed[sentence - 1].end = placed[sentence].start = both[cut] / FRAME_RATE;
    }
  });
  return placed;
}
