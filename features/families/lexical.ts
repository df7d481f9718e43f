// The bags of words and bigrams belong here too, but have no fixed number of values: the extractor adds them.
import { category, type Feature, ofBoth, word } from '../feature.js';
import { CLASS, ROLES } from '../text/lexicon.js';

function wordAt(name: string, position: number): Feature {
  return word('sentence', name, ({ wordings }, i) => {
    const { words } = wordings[i];
    const at = position < 0 ? words.length + position : position;
    return at >= 0 && at < words.length ? words[at].hash : 0;
  });
}

export const firstWord = wordAt('first word', 0);
export const secondWord = wordAt('second word', 1);
export const thirdWord = wordAt('third word', 2);
export const lastWord = wordAt('last word', -1);
export const lastWordButOne = wordAt('last word but one', -2);

export const firstRole = category('sentence', 'opens with', ROLES, ({ wordings }, i) => wordings[i].firstRole);
export const secondRole = category('sentence', 'goes on with', ROLES, ({ wordings }, i) => wordings[i].secondRole);
export const lastRole = category('sentence', 'ends with', ROLES, ({ wordings }, i) => wordings[i].lastRole);

export const PERSON_LABELS = ['none', 'I', 'you', 'I and you'];
export const personIn = (classes: number): number =>
  (classes & CLASS.firstPerson ? 1 : 0) + (classes & CLASS.secondPerson ? 2 : 0);

export const pronouns = category('sentence', 'pronouns', PERSON_LABELS, ({ wordings }, i) =>
  personIn(wordings[i].classes),
);

export const mood = category(
  'sentence',
  'holds',
  ['no negation or question word', 'a negation', 'a question word', 'a negation and a question word'],
  ({ wordings }, i) => (wordings[i].classes & CLASS.negation ? 1 : 0) + (wordings[i].classes & CLASS.question ? 2 : 0),
);

export const lexical = ofBoth(
  firstWord,
  secondWord,
  thirdWord,
  lastWord,
  lastWordButOne,
  firstRole,
  secondRole,
  lastRole,
  pronouns,
  mood,
);
