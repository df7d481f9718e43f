import { ARROW_TIMES, readBlocks } from './blocks.js';
import type { Content } from './format.js';
import { unroll } from './rolling.js';

/** `X1:100 X2:600`, or WebVTT's `align:start`. Anything else after the times is text. */
const SETTINGS = /(?<!\S)[A-Za-z]\w*:\S+/g;

export function readSrt(text: string, source: string): Content {
  const body = (between: string, restOfLine: string) =>
    /\p{L}/u.test(restOfLine) ? restOfLine.replace(SETTINGS, '') + between : between;
  return { cues: unroll(readBlocks(text, source, { times: ARROW_TIMES, body })) };
}
