import type { ScriptSpeech } from '../script.js';
import { squeeze } from './conventions.js';

// Transcribers mix the kinds, so any closing bracket ends any open one.
const BRACKET = /[()[\]{}（）]/g;

export const opensBracket = (text: string): boolean => /^[([{（]/.test(text);

/** How many brackets are still open after `text`, given `depth` before it. */
export function bracketDepth(text: string, depth = 0): number {
  let open = depth;
  for (const mark of text.match(BRACKET) ?? []) open = opensBracket(mark) ? open + 1 : Math.max(0, open - 1);
  return open;
}

function outermostPairs(text: string): [start: number, end: number][] {
  const pairs: [number, number][] = [];
  const open: number[] = [];
  for (const { 0: mark, index } of text.matchAll(BRACKET)) {
    if (opensBracket(mark)) {
      open.push(index);
      continue;
    }
    const start = open.pop();
    if (start === undefined) continue;
    while (pairs.length > 0 && pairs[pairs.length - 1][0] > start) pairs.pop();
    pairs.push([start, index + 1]);
  }
  return pairs;
}

/** Parts words from the bracketed remarks among them. A bracket that never closes is left with the words. */
export function splitRemarks(raw: string): Pick<ScriptSpeech, 'text' | 'parentheticals'> {
  const parentheticals: ScriptSpeech['parentheticals'] = [];
  let text = '';
  let lastWords = '.';
  let from = 0;
  const speakUpTo = (end: number): void => {
    let words = squeeze(raw.slice(from, end));
    // In `Fine. (shrugs). Go.` the second stop belongs to the remark.
    if (from > 0 && /[,.!?;:]$/.test(lastWords)) words = words.replace(/^[,.;:](?!\.) ?/, '');
    if (!words) return;
    text += text && !/^[,.!?;:](?!\.)/.test(words) ? ` ${words}` : words;
    lastWords = words;
  };
  for (const [start, end] of outermostPairs(raw)) {
    speakUpTo(start);
    parentheticals.push({ at: text ? text.length + 1 : 0, text: squeeze(raw.slice(start + 1, end - 1)) });
    from = end;
  }
  speakUpTo(raw.length);
  for (const remark of parentheticals) remark.at = Math.min(remark.at, text.length);
  return { text, parentheticals };
}

/** Whether the text is nothing but bracketed remarks, of which the last may run on. */
export function isRemark(text: string): boolean {
  if (!opensBracket(text)) return false;
  const rest = splitRemarks(text).text;
  return !rest || (opensBracket(rest) && bracketDepth(rest) > 0);
}
