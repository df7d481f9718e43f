// Right-to-left subtitles are often typed for players that lay lines out left to right:
// the closing mark comes first and the dialogue dash last.

const RIGHT_TO_LEFT = /[\u05d0-\u05ea\u0621-\u06d3]/;
const MARK_FIRST = /^[.!،,](?! ?[.,])/gm;
const MARK_LAST = /[^.][.!،,]$/gm;
const LEADING = /^[.!?؟،,:…"( ]+/;
const LEADING_STOP = /^(?:[!?؟،,]+|\.(?! ?\.)) */;
const TRAILING_DASH = /(?<!-)[-–]$| ـ$/;

/** Null for left-to-right text, unless it too was typed for such a player. */
export function orderOf(sample: string): 'logical' | 'visual' | null {
  const first = sample.match(MARK_FIRST)?.length ?? 0;
  if (first < 3 && !RIGHT_TO_LEFT.test(sample)) return null;
  return first >= (sample.match(MARK_LAST)?.length ?? 0) ? 'visual' : 'logical';
}

const count = (text: string, mark: string): number => text.split(mark).length - 1;

/** Files mix the two orders, so a mark that can open no line moves in any file; the doubtful ones only in a `visual` one. */
function reorder(line: string, visual: boolean): string {
  const dashed = visual && TRAILING_DASH.test(line);
  let body = dashed ? line.slice(0, -1).trimEnd() : line;
  let marks = (visual ? LEADING : LEADING_STOP).exec(body)?.[0] ?? '';
  // Brackets and quotes that already enclose the line, or pair up in it, stay.
  if (marks.includes('(') && count(body, '(') === count(body, ')')) marks = marks.slice(0, marks.indexOf('('));
  if (marks.includes('"') && !/ "\p{L}[^"]*$/u.test(body)) marks = marks.slice(0, marks.indexOf('"'));
  if (marks) {
    const closing = [...marks.replaceAll(' ', '').replaceAll('(', ')')].reverse().join('');
    const rest = body.slice(marks.length);
    const opening = /(?:\.{2,3}|…)$/.exec(rest)?.[0] ?? '';
    body = opening + rest.slice(0, rest.length - opening.length) + closing;
  }
  if (body.endsWith(')') && count(body, ')') === count(body, '(') + 2) body = `(${body.slice(0, -1)}`;
  return dashed ? `- ${body}` : body;
}

/** OPUS runs the lines of a cue together, so a dash inside a line that ends with one ends a line too. */
export function toLogicalOrder(text: string, visual: boolean): string[] {
  const lines = visual && TRAILING_DASH.test(text) ? text.split(/(?<= -) /) : [text];
  return lines.map((line) => reorder(line, visual));
}
