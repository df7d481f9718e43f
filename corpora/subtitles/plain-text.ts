import { type Cue, MARK } from '../document.js';
import { InputError } from '../errors.js';
import { type Content, checkLimits } from './format.js';
import { isShown, stripMarkup, tidy } from './markup.js';

/** How the lines of LRC, MPL2, TMP, SCC and damaged SRT begin. */
const TIMED_LINE = /^(?:\[\d+:\d+[\d:.]*\]|\[\d+\]\[\d*\]|\d+:\d\d:\d\d)/;

/** A sentence on each line, and no times. */
export function readPlainText(text: string, source: string): Content {
  const cues: Cue[] = [];
  let timed = 0;
  for (const [line] of text.matchAll(/\S.*/g)) {
    checkLimits(line, cues.length, source);
    if (TIMED_LINE.test(line)) timed++;
    const words = tidy(stripMarkup(line));
    if (isShown(words)) {
      cues.push({ start: null, end: null, text: MARK.sentence + words, sentenceIds: [String(cues.length + 1)] });
    }
  }
  if (timed > cues.length / 5) throw new InputError(source, 'has times, but in no subtitle format that subturn reads');
  return { cues };
}
