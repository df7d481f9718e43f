import { ofBoth, quantity, Scale } from '../feature.js';

const SIZES = new Scale([5, 8, 12, 17, 23, 30, 38, 48, 62, 85]);

export const characters = quantity('sentence', 'characters', SIZES, ({ wordings }, i) => wordings[i].size);
const blockSize = quantity('sentence', 'characters in its cue', SIZES, ({ blocks }, i) => blocks[i].size);

export const wordCount = quantity(
  'sentence',
  'words',
  new Scale([2, 3, 5, 8, 13]),
  ({ wordings }, i) => wordings[i].words.length,
);

/** Two cues that would have fitted into one were kept apart for a reason. */
export const jointSize = quantity(
  'boundary',
  'characters in both cues',
  new Scale([20, 30, 40, 50, 60, 70, 85, 110]),
  ({ blocks }, i) => (blocks[i] === blocks[i - 1] ? Number.NaN : blocks[i - 1].size + blocks[i].size),
);

export const length = [...ofBoth(characters, wordCount, blockSize), jointSize];
