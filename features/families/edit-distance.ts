import { distance } from 'fastest-levenshtein';
import { quantity, Scale, word } from '../feature.js';
import type { Word } from '../text/words.js';

const FAR = 5;
/** Only so many words are compared, which keeps an endless sentence from taking quadratic time. */
const LONGEST = 64;

/** The library compares characters, so each word becomes one. */
const spell = (words: readonly Word[]): string => String.fromCharCode(...words.slice(0, LONGEST).map(({ id }) => id));

export const wordEdits = quantity(
  'boundary',
  'words to edit',
  new Scale([1, 2, 3, FAR]),
  ({ wordings, overlap }, i) => {
    const a = wordings[i - 1].words;
    const b = wordings[i].words;
    const atLeast = Math.max(a.length, b.length) - overlap.shared[i];
    return overlap.shared[i] === 0 || atLeast >= FAR ? atLeast : distance(spell(a), spell(b));
  },
);

/** The word that is inserted, deleted or put in, when that is the only change. */
const editedWord = word('boundary', 'only word changed', ({ wordings }, i) => {
  const a = wordings[i - 1].words;
  const b = wordings[i].words;
  if (Math.abs(a.length - b.length) > 1) return 0;
  const longer = a.length > b.length ? a : b;
  const other = longer === a ? b : a;
  let at = 0;
  while (at < other.length && longer[at] === other[at]) at++;
  if (at === longer.length) return 0;
  const extra = longer.length - other.length;
  for (let rest = at + 1; rest < longer.length; rest++) if (longer[rest] !== other[rest - extra]) return 0;
  return longer[at].hash;
});

export const editDistance = [wordEdits, editedWord];
