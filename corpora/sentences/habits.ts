import type { Cue } from '../document.js';
import { CASELESS, firstWordAt, kindAt, LOWER, UPPER } from '../languages/characters.js';
import type { Language } from '../languages/index.js';
import { endingOf } from './split.js';
import { orderOf } from './visual-order.js';

/** How one file is written, which decides what its capitals and its missing marks mean. */
export interface Habits {
  /** Its speech is in capitals throughout. */
  capitals: boolean;
  /** Its sentences end with a mark, so a cue with none runs on. */
  punctuated: boolean;
  /** Its sentences start with a capital, so a cue with none carries on. */
  cased: boolean;
  /** Null where no line needs a look. */
  order: 'logical' | 'visual' | null;
}

const SAMPLE_SIZE = 120;
const NOT_SPEECH = /\p{Cc}(?<!\n)|\[[^[\]]*\]|\([^()]*\)/gu;

/** Places from all over a file. */
export function sampleIndexes(length: number): number[] {
  const size = Math.min(length, SAMPLE_SIZE);
  return Array.from({ length: size }, (_, i) => Math.floor((i * length) / size));
}

export function habitsOf(cues: readonly Cue[], language: Language): Habits {
  const texts = sampleIndexes(cues.length)
    .map((i) => cues[i].text.replace(NOT_SPEECH, '').trim())
    .filter((text) => text && !text.includes('♪'));
  let [stops, unmarked, upperFirst, upperLast, lowerLast] = [0, 0, 0, 0, 0];
  for (const text of texts) {
    if (text.endsWith('.') && endingOf(text, text.length, language) === 'stop') stops++;
    else if (text.endsWith('。')) stops++;
    else if (kindAt(text, text.length - 1) >= CASELESS) unmarked++;
    if (kindAt(text, firstWordAt(text)) === UPPER) upperFirst++;
    let last = text.length - 1;
    while (last > 0 && kindAt(text, last) < LOWER) last--;
    if (kindAt(text, last) === UPPER) upperLast++;
    else if (kindAt(text, last) === LOWER) lowerLast++;
  }

  const capitals = upperLast > 2 * lowerLast && 2 * upperLast > texts.length;
  return {
    capitals,
    // Scripts with no capitals give no second sign of a wrong join, so they need the firmer habit.
    punctuated: stops >= 0.2 * texts.length && unmarked < 0.3 * texts.length,
    cased: !capitals && upperFirst >= 0.3 * texts.length,
    order: orderOf(texts.join('\n')),
  };
}
