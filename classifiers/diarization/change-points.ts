// BIC segmentation. Subtitles give the segments; only where a cue holds several sentences must the audio part them.
import { FRAME_RATE } from './mfcc.js';
import type { Placed, Utterance } from './utterance.js';
import { deltaBic, gaussianOf } from './voice.js';

/** How far a boundary may move: this share of the sentence that it moves into, and at most this many frames. */
const REACH_SHARE = 0.5;
const REACH_FRAMES = 100;
const STEP = 4;

/** Moves each guessed boundary to the place near it where the voice changes most, if it changes at all. */
export function placeChanges(
  cepstra: Float32Array,
  sentences: readonly Placed[],
  utterances: readonly Utterance[],
): Placed[] {
  const placed = sentences.map((sentence) => ({ ...sentence }));
  utterances.forEach(({ sentence, frames: after }, i) => {
    if (!sentences[sentence].startIsGuessed || utterances[i - 1]?.sentence !== sentence - 1) return;
    const before = utterances[i - 1].frames;
    const both = Int32Array.of(...before, ...after);
    const reach = (frames: Int32Array): number => Math.min(REACH_FRAMES, Math.floor(REACH_SHARE * frames.length));
    let best = Math.max(0, deltaBic(gaussianOf(cepstra, before), gaussianOf(cepstra, after)));
    for (let cut = before.length - reach(before); cut < before.length + reach(after); cut += STEP) {
      const gain = deltaBic(gaussianOf(cepstra, both.subarray(0, cut)), gaussianOf(cepstra, both.subarray(cut)));
      if (gain <= best) continue;
      best = gain;
      placed[sentence - 1].end = placed[sentence].start = both[cut] / FRAME_RATE;
    }
  });
  return placed;
}
