import { hashToken } from '../corpora/languages/tokenize.js';
import { CROSSES, LANGUAGE_CROSSES } from './crosses.js';
import { FEATURES_BY_FAMILY } from './families.js';
import type { Column, Feature } from './feature.js';
import { mix } from './hash.js';

/** One feature or a cross of several. Each combination of their values has a weight. */
export interface Term {
  features: Feature[];
  /** Whether each language has its own weights for it. */
  perLanguage: boolean;
  seed: number;
}

export const isWord = ({ column }: Feature): boolean => column.labels === null;
const keyOf = ({ column, shift }: Feature): string => `${column.name}@${shift}`;

const FEATURES: Feature[] = Object.values(FEATURES_BY_FAMILY).flat();
export const COLUMNS: Column[] = [...new Set(FEATURES.map(({ column }) => column))];

const toTerm = (features: Feature[], perLanguage = features.some(isWord)): Term => ({
  features,
  perLanguage,
  seed: mix(hashToken(features.map(keyOf).join()), Number(perLanguage)),
});

/** The term with no features is the bias. */
const all = [
  ...[[], ...FEATURES.map((feature) => [feature]), ...CROSSES].map((features) => toTerm(features)),
  ...[[], ...LANGUAGE_CROSSES].map((features) => toTerm(features, true)),
];

const shared = all.filter((term) => !term.perLanguage);

/** First the terms that all languages share, then each language's own. */
export const TERMS: Term[] = [...shared, ...all.filter((term) => term.perLanguage)];
export const SHARED_TERMS = shared.length;

/** Changes with the features, their ranges and the hashing, and so tells when stored weights no longer fit. */
export const FINGERPRINT = [
  ...TERMS.map(({ seed }) => seed),
  ...COLUMNS.map(({ labels }) => hashToken(String(labels))),
].reduce(mix);

/** Whether two features read the same column at the same place. */
export const isSame = (a: Feature, b: Feature): boolean => a.column === b.column && a.shift === b.shift;
