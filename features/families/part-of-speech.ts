import { category, flag, ofBoth } from '../feature.js';
import { TAGS, tagAtStart, tagWithin } from '../text/tags.js';
import type { Word } from '../text/words.js';

const [NOUN, PROPN, PRON, VERB, AUX] = ['NOUN', 'PROPN', 'PRON', 'VERB', 'AUX'].map((tag) => TAGS.indexOf(tag));

function tagAt(words: readonly Word[], at: number): number {
  if (at < 0 || at >= words.length) return 0;
  if (words[at].isName) return PROPN;
  return at === 0 ? tagAtStart(words[at].tags) : tagWithin(words[at].tags);
}

export const firstTag = category('sentence', 'first tag', TAGS, ({ wordings }, i) => tagAt(wordings[i].words, 0));
const lastTag = category('sentence', 'last tag', TAGS, ({ wordings }, i) =>
  tagAt(wordings[i].words, wordings[i].words.length - 1),
);

/** As in the paper: a verb before any noun or pronoun, and no question mark. */
export const imperative = flag('sentence', 'imperative', ({ wordings }, i) => {
  const { words, asks } = wordings[i];
  for (let at = 0; at < words.length && !asks; at++) {
    const tag = tagAt(words, at);
    if (tag === VERB) return true;
    if (tag === NOUN || tag === PRON) break;
  }
  return false;
});

const hasVerb = flag('sentence', 'verb', ({ wordings }, i) => {
  const { words } = wordings[i];
  for (let at = 0; at < words.length; at++) {
    const tag = tagAt(words, at);
    if (tag === VERB || tag === AUX) return true;
  }
  return false;
});

export const partOfSpeech = ofBoth(firstTag, lastTag, imperative, hasVerb);
