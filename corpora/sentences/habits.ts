import type { Cue } from '../document.js';
import { firstWordAt, kindAt, LOWER, UPPER } from '../languages/characters.js';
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

/** Cues from all over the file. */
export function sampleOf(cues: readonly Cue[]): readonly Cue[] {
  if (cues.length <= SAMPLE_SIZE) return cues;
  return Array.from({ length: SAMPLE_SIZE }, (_, i) => cues[Math.floor((i * cues.length) / SAMPLE_SIZE)]);
}

export function habitsOf(sample: readonly Cue[], language: Language): Habits {
  const texts = sample
    .map((cue) => cue.text.replace(NOT_SPEECH, '').trim())
    .filter((text) => text && !text.includes('♪'));
  let [stops, upperFirst, upperLast, lowerLast] = [0, 0, 0, 0];
  for (const text of texts) {
    if (text.endsWith('.') && endingOf(text, text.length, language) === 'stop') stops++;
    else if (text.endsWith('。')) stops++;
    if (kindAt(text, firstWordAt(text)) === UPPER) upperFirst++;
    let last = text.length - 1;
    while (last > 0 && kindAt(text, last) < LOWER) last--;
    if (kindAt(text, last) === UPPER) upperLast++;
    else if (kindAt(text, last) === LOWER) lowerLast++;
  }

  const capitals = upperLast > 2 * lowerLast && 2 * upperLast > texts.length;
  return {
    capitals,
    punctuated: stops >= 0.2 * texts.length,
    cased: !capitals && upperFirst >= 0.3 * texts.length,
    order: orderOf(texts.join('\n')),
  };
}
