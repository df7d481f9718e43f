import { category, flag, quantity, Scale } from '../feature.js';
import { CLASS } from '../text/lexicon.js';
import { PERSON_LABELS, personIn } from './lexical.js';

const polarAnswer = flag('boundary', 'yes or no after a polar question', ({ wordings }, i) => {
  const before = wordings[i - 1];
  const polar = before.openingClasses & CLASS.auxiliary || (before.asks && !(before.classes & CLASS.question));
  return Boolean(polar && wordings[i].openingClasses & (CLASS.yes | CLASS.no));
});

const clarification = flag(
  'boundary',
  'asks back with the same words',
  ({ wordings, overlap }, i) => wordings[i].asks && overlap.shared[i] === wordings[i].words.length,
);

/** From the last pronoun of one sentence to the first of the next. "You" to "I" is the paper's person inversion. */
export const personShift = category(
  'boundary',
  'pronouns across it',
  PERSON_LABELS.flatMap((from) => PERSON_LABELS.map((to) => `${from}, then ${to}`)),
  ({ wordings }, i) => personIn(wordings[i - 1].lastPerson) * PERSON_LABELS.length + personIn(wordings[i].firstPerson),
);

export const echo = quantity(
  'boundary',
  'share of words repeated',
  new Scale([0.01, 0.2, 0.4, 0.7, 1]),
  ({ wordings, overlap }, i) => overlap.shared[i] / wordings[i].words.length,
);

const FEW = new Scale([1, 2, 3]);
export const rareEcho = quantity('boundary', 'rare words repeated', FEW, ({ overlap }, i) => overlap.rare[i]);
const distantEcho = quantity(
  'boundary',
  'rare words repeated from two sentences back',
  FEW,
  ({ overlap }, i) => overlap.rareSkipping[i],
);

export const parallel = category(
  'boundary',
  'same words at',
  ['neither end', 'the start', 'the end', 'both ends'],
  ({ wordings }, i) => {
    const a = wordings[i - 1].words;
    const b = wordings[i].words;
    if (a.length === 0 || b.length === 0) return 0;
    return (a[0] === b[0] ? 1 : 0) + (a[a.length - 1] === b[b.length - 1] ? 2 : 0);
  },
);

export const addressees = category(
  'boundary',
  'called by name',
  ['nobody', 'someone before it', 'someone after it', 'two people', 'one person twice'],
  ({ wordings }, i) => {
    const a = wordings[i - 1].addressee;
    const b = wordings[i].addressee;
    return a !== null && a === b ? 4 : (a ? 1 : 0) + (b ? 2 : 0);
  },
);

export const adjacency = [polarAnswer, clarification, personShift, echo, rareEcho, distantEcho, parallel, addressees];
