import type { TurnClassifier } from './classifier.js';

/** Lison & Meena's rule (section 4.1): a dash or a new subtitle block starts a turn. */
export const baseline = {
  name: 'baseline',
  predict: ({ sentences }) =>
    Float32Array.from(sentences, (sentence) => Number(sentence.opener === 'dash' || sentence.startsCue)),
} satisfies TurnClassifier;
