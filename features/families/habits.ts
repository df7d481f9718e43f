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
  ({ gapRanks }, i) => gapRanks[i],
);

export const extraGap = quantity(
  'boundary',
  "gap beyond the file's short ones",
  new Scale([-0.02, 0.02, 0.1, 0.3, 0.7, 1.5], ' s'),
  ({ gaps, style }, i) => gaps[i] - style.gapQuantile(0.15),
);

const sentenceSizeHabit = quantity(
  'file',
  'characters in a usual sentence',
  new Scale([24, 28, 32, 37, 43]),
  ({ style }) => style.meanSize,
);

const hintsInFile = quantity(
  'file',
  'hints of new turns',
  new Scale([0.72, 0.79, 0.85, 0.91, 0.98]),
  ({ liveliness }) => liveliness.overall,
);

const hintsAround = quantity(
  'boundary',
  'hints of new turns nearby',
  new Scale([0.55, 0.7, 0.85, 1, 1.15]),
  ({ liveliness }, i) => liveliness.around(i),
);

const EXCESS = new Scale([-0.32, -0.24, -0.17, -0.11, -0.06, -0.02, 0.02, 0.06, 0.11, 0.18, 0.3]);
export const hintsByGap = quantity(
  'boundary',
  'extra hints at such gaps or dashes',
  EXCESS,
  ({ hintsByGap }, i) => hintsByGap[i],
);
export const hintsByCues = quantity(
  'boundary',
  'extra hints between such cues',
  EXCESS,
  ({ hintsByCues }, i) => hintsByCues[i],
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
  sentenceSizeHabit,
  hintsInFile,
  hintsByGap,
  hintsByCues,
  hintsAround,
];
