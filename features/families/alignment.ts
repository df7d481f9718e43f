import { category } from '../feature.js';

export const mergedInSiblings = category(
  'boundary',
  'one sentence in',
  ['no aligned sibling', 'none of the siblings', 'some siblings', 'most siblings'],
  ({ siblings }, i) => {
    if (!siblings?.aligned[i]) return 0;
    if (siblings.merged[i] === 0) return 1;
    return 2 * siblings.merged[i] > siblings.aligned[i] ? 3 : 2;
  },
);

export const alignment = [mergedInSiblings];
