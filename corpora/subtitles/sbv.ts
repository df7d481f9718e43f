import { readBlocks } from './blocks.js';
import type { Content } from './format.js';
import { unroll } from './rolling.js';

export const SBV_TIMES = /^[ \t]*(\d+:\w+:[\w.]+) ?, ?(\d+:\w+:[\w.]+)[ \t]*$/gm;

/** YouTube's SBV, and SubViewer 2, which adds a header and `[br]`. */
export function readSbv(text: string, source: string): Content {
  const body = (between: string) => between.replace(/\[br\]/gi, '\n');
  return { cues: unroll(readBlocks(text, source, { times: SBV_TIMES, body })) };
}
