import type { Cue } from '../document.js';
import type { Content } from './format.js';
import { stripMarkup, tidy } from './markup.js';
import { parseClock } from './time.js';

const STAMP = String.raw`-?\d{1,4}(?:[:.,،] ?\d{1,20}){1,3}[,.]?`;
/** A line of times, with the index before it where there is one. */
export const SRT_HEADER = new RegExp(
  String.raw`^(?:[ \t]*\d+[ \t]*\n{1,2}|\d+[ \t]+)?[ \t]*(${STAMP})[ \t]*(?:-{1,3} ?>|[–—]>|→)[ \t]*(${STAMP})?.*$`,
  'gm',
);

/** Cuts at the lines of times, so missing indexes and missing or extra blank lines do no harm. */
export function readSrt(text: string): Content {
  const cues: Cue[] = [];
  const headers = [...text.matchAll(SRT_HEADER)];
  headers.forEach((header, i) => {
    const body = text.slice(header.index + header[0].length, headers[i + 1]?.index);
    cues.push({ start: parseClock(header[1]), end: parseClock(header[2] ?? ''), text: tidy(stripMarkup(body.trim())) });
  });
  return { cues };
}
