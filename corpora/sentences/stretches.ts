import { type Cue, MARK } from '../document.js';
import { BRACKETED } from './sounds.js';

/** Text between two line breaks or marks of a cue, and what the marks say of it. */
export interface Stretch {
  text: string;
  italic: boolean;
  startsLine: boolean;
  /** The voice that takes over here; null for one with no name, undefined for no change. */
  voice: string | null | undefined;
  /** Whether the file starts a sentence here. */
  marked: boolean;
  id: string | undefined;
}

const NEWLINE = 10;
const BREAKS = new RegExp(`[\\n${MARK.voice}${MARK.sentence}]`, 'g');
const BROKEN_BRACKET = new RegExp(`[[(（【][^\\])）】[(（【]*${BREAKS.source}`);
const ITALIC_MARKS = new RegExp(`[${MARK.italicOn}${MARK.italicOff}]`, 'g');

/** Puts what one pair of brackets holds on one line, with its marks after it. */
function joinBracketedLines(text: string): string {
  if (!BROKEN_BRACKET.test(text)) return text;
  return text.replace(BRACKETED, (bracketed) => {
    if (/\n\p{Cc}*-/u.test(bracketed)) return bracketed;
    const marks = bracketed.match(BREAKS)?.filter((mark) => mark !== '\n') ?? [];
    return bracketed.replace(BREAKS, ' ') + marks.join('');
  });
}

/** Whether italics start or stop between two sentences of a line. */
function isBetweenSentences(text: string, at: number): boolean {
  const closed = text[at - 1] === ' ' ? text[at - 2] : text[at + 1] === ' ' && text[at - 1];
  return closed === '.' || closed === '!' || closed === '?';
}

/** Cuts `text`, which holds the marks of `cue`. A stretch is italic if most of it is. */
export function stretchesOf(cueText: string, cue: Cue): Stretch[] {
  const text = joinBracketedLines(cueText);
  const stretches: Stretch[] = [];
  let next = blank(true);
  let from = 0;
  let voices = 0;
  let ids = 0;
  let italicFrom = -1;
  let italicLength = 0;
  let hasItalicMarks = false;
  for (let at = 0; at <= text.length; at++) {
    if (at < text.length && text.charCodeAt(at) > NEWLINE) continue;
    const mark = text[at];
    if (italicFrom >= 0) italicLength += at - italicFrom;
    const isItalicMark = mark === MARK.italicOn || mark === MARK.italicOff;
    italicFrom = (isItalicMark ? mark === MARK.italicOn : italicFrom >= 0) ? at + 1 : -1;
    if (isItalicMark && !isBetweenSentences(text, at)) {
      hasItalicMarks = true;
      continue;
    }
    if (at > from) {
      const own = text.slice(from, at);
      next.text = (hasItalicMarks ? own.replace(ITALIC_MARKS, '') : own).trim();
      next.italic = 2 * italicLength > next.text.length;
      stretches.push(next);
      next = blank(false);
    }
    if (mark === '\n') next.startsLine = true;
    else if (mark === MARK.voice) next.voice = cue.voices?.[voices++] || null;
    else if (mark === MARK.sentence) {
      next.marked = true;
      next.id = cue.sentenceIds?.[ids++];
    }
    from = at + 1;
    italicLength = 0;
    hasItalicMarks = false;
  }
  return stretches;
}

const blank = (startsLine: boolean): Stretch => ({
  text: '',
  italic: false,
  startsLine,
  voice: undefined,
  marked: false,
  id: undefined,
});
