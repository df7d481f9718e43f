import { type Cue, MARK } from '../document.js';
import type { Content } from './format.js';
import { stripMarkup, tidy } from './markup.js';
import { toMilliseconds } from './time.js';

const USUAL_FRAME_RATE = 23.976;
export const MICRODVD_LINE = /^[ \t]*\{(\d+)\}\{(\d*)\}(.*)$/gm;

export function readMicroDvd(text: string): Content {
  const lines = [...text.matchAll(MICRODVD_LINE)];
  const declared = +lines[0][1] <= 1 ? Number(lines[0][3].replace(',', '.')) : 0;
  const seconds = (frame: string) => (frame ? toMilliseconds(+frame / (declared || USUAL_FRAME_RATE)) : null);
  const cues = lines
    .slice(declared ? 1 : 0)
    .map(([, start, end, body]): Cue => ({ start: seconds(start), end: seconds(end), text: cueText(body) }));
  return { cues };
}

/** `{y:i}` or a leading slash makes one line italic, and `{Y:i}` the whole cue. */
function cueText(body: string): string {
  const whole = /\{Y:[^{}]*i/.test(body);
  const lines = body.split('|').map((line) => stripMarkup(line.replace(/^\//, MARK.italicOn)));
  return tidy((whole ? lines : lines.map(tidy)).join('\n'));
}
