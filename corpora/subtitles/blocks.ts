// What SRT, WebVTT and SBV share: a line of times, then text.
import type { Cue } from '../document.js';
import { InputError } from '../errors.js';
import { checkLimits, inOrderOfPlay, lineAt } from './format.js';
import { taggedCue } from './markup.js';
import { parseClock } from './time.js';

/** Loose enough for a mistyped time, which then reads as unknown and costs no text. */
const STAMP = String.raw`-?\d{1,4} ?[:.,،：](?:[\w:.,،;：，]|-(?=\d)| (?=\d{1,3}\b(?!:\d\d:))){1,30}`;
const ARROW = '(?:(?:[-–—] ?){1,4}(?:>{1,2}|&gt;|＞)|→)';
/** Text that has been through a web page or a translator may have no-break spaces. */
const SPACE = String.raw`[ \t\xa0]`;
const LOST_ARROW = String.raw`(?<=:\d\d[,.]\d{3})[ \t-]+(?=\d+:\d\d:\d\d[,.]\d{3})`;
/** Start, end and the rest of the line. An index may share the line, and speech recognisers bracket the times. */
export const ARROW_TIMES = new RegExp(
  String.raw`^${SPACE}*(?:\d+${SPACE}+)?\[?(${STAMP})(?:${SPACE}*${ARROW}${SPACE}*|${LOST_ARROW})(${STAMP})?\]?(.*)`,
  'gm',
);

/** The file ends inside a line of times. */
const CUT_SHORT = /(?:^|\n\n|\n\d+\n)(?:\d+\n)?(\d\d?:[\d:,.]*(?: -{0,2}| --> ?(?:\d\d?(?::\d{0,2}){0,2}[,.]?)?)?)$/;

/** Characters a second. */
const FASTEST_SPEECH = 30;

export interface BlockSyntax {
  /** Global, with groups for the start, the end and perhaps the rest of the line. */
  times: RegExp;
  /** A cue's text, from all that lies between its times and the next cue's, less that cue's index. */
  body(between: string, restOfLine: string, isLast: boolean): string;
}

/** Cuts at the lines of times, so that missing indexes and missing or extra blank lines do no harm. */
export function readBlocks(text: string, source: string, { times, body }: BlockSyntax): Cue[] {
  if (CUT_SHORT.test(text.slice(-80))) {
    throw new InputError(source, 'the file ends inside a line of times; it is truncated', lineAt(text, text.length));
  }
  const cues: Cue[] = [];
  const headers = text.matchAll(times);
  let header = headers.next().value;
  const indexed = /(?:^|\n)\d+$/.test(text.slice(0, header?.index).trim());
  let highlighted = false;
  while (header) {
    const next = headers.next().value;
    const between = text.slice(header.index + header[0].length, next?.index);
    checkLimits(between.trim(), cues.length, source);
    const raw = body(withoutIndex(between, indexed, !next), header[3] ?? '', !next).trim();
    const cue = taggedCue(parseClock(header[1]), parseClock(header[2] ?? ''), raw);
    const last = cues.at(-1);
    // Whisper's word highlighting repeats a cue once for each word that it underlines.
    const underlines = raw.includes('<u>');
    const repeats = last?.text === cue.text && last.end === cue.start;
    if (repeats && (highlighted || underlines || tooBrief(last))) last.end = cue.end;
    else cues.push(cue);
    highlighted = underlines;
    header = next;
  }
  return repairOrder(cues);
}

/** Shown for less time than it takes to say, so a repeat is the same speech. */
const tooBrief = ({ start, end, text }: Cue): boolean => ((end ?? 0) - (start ?? 0)) * FASTEST_SPEECH < text.length;

/** A number is the next cue's index, and not speech, where a blank line or the file's habit says so. */
function withoutIndex(between: string, indexed: boolean, isLast: boolean): string {
  const shown = between.trimEnd();
  const lineStart = shown.lastIndexOf('\n') + 1;
  if (!/^\s*\d+$/.test(shown.slice(lineStart))) return between;
  const before = shown.slice(0, lineStart);
  const afterBlank = before.slice(before.trimEnd().length).split('\n', 3).length > 2;
  const touchesTimes = !isLast && between.indexOf('\n', shown.length) === between.length - 1;
  const isIndex = touchesTimes ? afterBlank || indexed : afterBlank && indexed && (!isLast || before.trim() !== '');
  return isIndex ? before : between;
}

/**
 * Cues saved out of order fall into gaps when sorted. Mistyped times, and a second disc whose clock starts again,
 * fall on top of other cues: there the file's order is the true one.
 */
function repairOrder(cues: Cue[]): Cue[] {
  const inOrder = cues.every((cue, i) => i === 0 || (cue.start ?? 0) >= (cues[i - 1].start ?? 0));
  if (inOrder || cues.some(({ start }) => start === null)) return cues;
  const follower = new Map(cues.map((cue, i) => [cue, cues[i + 1]]));
  const sorted = inOrderOfPlay(cues);
  let seams = 0;
  let clashes = 0;
  sorted.forEach((cue, i) => {
    const next = sorted[i + 1];
    if (!next || follower.get(cue) === next) return;
    seams++;
    if ((cue.end ?? 0) > (next.start ?? 0) || (next.end ?? 0) <= (next.start ?? 0)) clashes++;
  });
  return clashes <= seams / 5 ? sorted : cues;
}
