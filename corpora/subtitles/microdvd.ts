import { type Cue, MARK } from '../document.js';
import { InputError } from '../errors.js';
import { toThousandths } from '../numbers.js';
import { type Content, checkLimits, lineAt } from './format.js';
import { stripMarkup, tidy } from './markup.js';

const USUAL_FRAME_RATE = 23.976;
/** Download sites end every file with the same SRT cue. */
const APPENDED_ADVERT = /\n\d+\n[\d:,]+ --> [\s\S]*/;
export const MICRODVD_FRAMES = /^[ \t]*\{(-?\d{1,9})\}\{(-?\d{0,9})\}/gm;

export function readMicroDvd(text: string, source: string): Content {
  if (/\n\{\d*(?:\}(?:\{\d*)?)?$/.test(text.slice(-40))) {
    throw new InputError(source, 'the file ends inside frame numbers; it is truncated', lineAt(text, text.length));
  }
  const cues: Cue[] = [];
  let rate = USUAL_FRAME_RATE;
  const seconds = (frame: string) => (frame ? toThousandths(Math.max(0, +frame) / rate) : null);
  const headers = text.matchAll(MICRODVD_FRAMES);
  for (let header = headers.next().value; header; ) {
    const next = headers.next().value;
    const between = text.slice(header.index + header[0].length, next?.index).trim();
    checkLimits(between, cues.length, source);
    const body = between.replace(APPENDED_ADVERT, '');
    const declared = cues.length === 0 && +header[2] <= 1 && Number(body.replace(',', '.'));
    if (declared && declared > 1) rate = declared;
    else cues.push({ start: seconds(header[1]), end: seconds(header[2]), text: cueText(body) });
    header = next;
  }
  return { cues };
}

/** `{y:i}` or a leading slash makes one line italic, and `{Y:i}` the whole cue. */
function cueText(body: string): string {
  const lines = body.split('|').map((line) => stripMarkup(line.replace(/^\//, MARK.italicOn)));
  const spansLines = /\{Y:[^{}]*i|<i>/.test(body);
  return tidy((spansLines ? lines : lines.map(tidy)).join('\n'));
}
