import { tally } from '../../group-by.js';
import { isRemark } from '../brackets.js';
import { endsSentence, isHeading, startsInLowerCase } from '../conventions.js';
import type { Line } from '../lines.js';
import { looksLikeCue } from './rows.js';

const PAGE_NUMBER =
  /^\W{0,3}(?:[Pp](?:age|g?\.) ?)?[A-Z]?\d{1,3}[A-Z]{0,2}(?:[.)-]| [?-])?(?: +\d{1,3}[A-Z]{0,2}\.?)?$/;
const CONTINUED =
  /^(?:[A-Z]{0,2}\d\w{0,4}\.? +)?(?:\( ?(?:MORE|more|CONT['’]D) ?\)|\(?(?:CONTINUED|OMITTED)\)?:?)(?: *\(\d+\))?(?: +\w{1,5}\.?)?$/;
const NO_WORDS = /^[^\p{L}\d.!?…]+$/u;
/** A draft's mark in the right margin, beside each changed line. */
const REVISION_MARK = / {2}\*{1,2}$/;
const MIN_PAGES = 5;

/** A running header differs from page to page only in its numbers. */
function headerPattern({ text }: Line): string | null {
  if (text.length > 120 || !/\p{L}/u.test(text) || !/\d\.?\)?$|^\d|\d[/.-]\d/.test(text) || isHeading(text))
    return null;
  return text.replace(/\d+[A-Z]?/g, '0').replace(/\s+/g, ' ');
}

/** A number is spoken where it answers a cue, or ends the sentence above it. */
function isSpokenNumber(lines: readonly Line[], at: number): boolean {
  const before = lines[at - 1];
  if (!before?.text || before.role === 'furniture' || lines[at].indent > before.indent) return false;
  if (looksLikeCue(before.text) || isRemark(before.text)) return true;
  const after = lines.slice(at + 1, at + 9).find((line) => line.text);
  return lines[at].indent === before.indent && !endsSentence(before.text) && !startsInLowerCase(after?.text ?? '');
}

/** Marks page numbers, running headers and (CONTINUED), and takes revision marks off the other lines. */
export function markFurniture(lines: readonly Line[]): void {
  for (const line of lines) {
    if (line.text.endsWith('*')) line.text = line.text.replace(REVISION_MARK, '').trimEnd();
  }
  const patterns = lines.map(headerPattern);
  const counts = tally(patterns);
  // A character such as GUARD 2 recurs too, but with few numbers and no date.
  const variants = tally(new Map(lines.map((line, i) => [line.text, patterns[i]])).values());
  lines.forEach((line, i) => {
    const pattern = patterns[i];
    const pages = pattern === null ? 0 : (pattern.match(/0[/.-]0[/.-]0/) ? counts : variants).get(pattern);
    const isHeader = (pages ?? 0) >= (/[a-z/]|0\.$/.test(pattern ?? '') ? MIN_PAGES : 4 * MIN_PAGES);
    const isPageNumber = PAGE_NUMBER.test(line.text) && !isSpokenNumber(lines, i);
    if (isHeader || isPageNumber || CONTINUED.test(line.text) || NO_WORDS.test(line.text)) {
      line.role = 'furniture';
    }
  });
}
