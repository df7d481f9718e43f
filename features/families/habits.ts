// Beyond the paper: the same gap or missing dash means different things from different subtitlers.
import { flag, quantity, Scale } from '../feature.js';

export const dashHabit = quantity(
  'file',
  'share of dashes within cues',
  new Scale([0.03, 0.2, 0.45, 0.7]),
  ({ style }) => style.dashShare,
);

export const sharingHabit = quantity(
  'file',
  'share of sentences that start within a cue',
  new Scale([0.02, 0.08, 0.16, 0.26, 0.36]),
  ({ style }) => style.innerShare,
);

const lineHabit = quantity(
  'file',
  'share of line breaks within cues',
  new Scale([0.01, 0.4, 0.7]),
  ({ style }) => style.lineShare,
);

const runOnHabit = quantity(
  'file',
  'share of sentences over several cues',
  new Scale([0.01, 0.08, 0.18]),
  ({ style }) => style.runOnShare,
);

export const punctuationHabit = quantity(
  'file',
  'share of sentences with a closing mark',
  new Scale([0.05, 0.5, 0.9]),
  ({ style }) => style.punctuatedShare,
);

const cueSizeHabit = quantity(
  'file',
  'characters in a usual cue',
  new Scale([28, 36, 46]),
  ({ style }) => style.meanBlockSize,
);

export const gapHabit = quantity('file', 'usual gap', new Scale([0.03, 0.12, 0.25, 0.6], ' s'), ({ style }) =>
  style.gapQuantile(0.5),
);

const mixedCase = flag('file', 'mixed case', ({ words }) => words.cased);

export const gapRank = quantity(
  'boundary',
  "share of the file's gaps that are shorter",
  new Scale([0.1, 0.25, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]),
  ({ gaps, style }, i) => style.gapRank(gaps[i]),
);

export const extraGap = quantity(
  'boundary',
  "gap beyond the file's short ones",
  new Scale([-0.02, 0.02, 0.1, 0.3, 0.7, 1.5], ' s'),
  ({ gaps, style }, i) => gaps[i] - style.gapQuantile(0.15),
);

export const habits = [
  dashHabit,
  sharingHabit,
  lineHabit,
  runOnHabit,
  punctuationHabit,
  cueSizeHabit,
  gapHabit,
  mixedCase,
  gapRank,
  extraGap,
];
