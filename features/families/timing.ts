import type { Context } from '../context.js';
import { secondsBetween } from '../cues.js';
import { earlier, later, ofBoth, quantity, Scale } from '../feature.js';

const GAPS = new Scale([0, 0.015, 0.06, 0.11, 0.18, 0.3, 0.5, 0.75, 1, 1.4, 2, 3, 4.5, 7, 15], ' s');

export const gap = quantity('boundary', 'gap', GAPS, ({ gaps }, i) => gaps[i]);
export const roughGap = quantity('boundary', 'pause', new Scale([0.2, 0.8, 2, 5], ' s'), ({ gaps }, i) => gaps[i]);

const duration = quantity(
  'sentence',
  'duration',
  new Scale([0.4, 0.7, 1, 1.3, 1.7, 2.2, 3, 4, 6], ' s'),
  ({ sentences }, i) => secondsBetween(sentences[i].start, sentences[i].end),
);

/** The seconds that a cue is shown beyond what its text takes at the file's pace. Cues often linger over a pause. */
const spareSeconds = ({ blocks, style }: Context, i: number): number =>
  blocks[i].seconds - blocks[i].size * style.secondsPerCharacter;

const spareTime = quantity(
  'sentence',
  'spare time in its cue',
  new Scale([-1.2, -0.7, -0.4, -0.15, 0.1, 0.35, 0.6, 0.9, 1.3, 2], ' s'),
  spareSeconds,
);

export const silence = quantity(
  'boundary',
  'likely silence',
  new Scale([-0.8, -0.4, -0.1, 0.2, 0.5, 0.8, 1.2, 1.7, 2.5, 4, 7], ' s'),
  (context, i) => context.gaps[i] + spareSeconds(context, i - 1),
);

export const timing = [gap, roughGap, earlier(gap), later(gap), silence, ...ofBoth(duration, spareTime)];
