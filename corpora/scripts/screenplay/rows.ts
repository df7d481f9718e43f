import { tally } from '../../group-by.js';
import { bracketDepth, isRemark, opensBracket } from '../brackets.js';
import { hasLowerCase, isHeading, isTransition } from '../conventions.js';
import { bareName, parseCue } from '../cue.js';
import type { Line } from '../lines.js';

/** A line of the script proper, with what can be seen of it before its role is known. */
export interface Row {
  line: Line;
  /** What parts it from the row before. */
  gap: 'none' | 'blank' | 'page';
  /** The character that it would name, if it could be a cue. */
  name: string | null;
  /** Wholly inside brackets. */
  bracketed: boolean;
}

const NAME = /^["“']?[\p{L}\d][\p{L}\p{M}\d .,'’"”#&/+-]{0,48}$/u;
const SHOT =
  /^(?:(?:\w+ )?(?:ANGLE|SHOT|POV|P\.O\.V\.)\b|CLOSE(?:R| ?-?UP| ON)|ON |IN |AT |BACK (?:TO|ON|IN)|INSERT|INTERCUT|(?:MOMENTS )?LATER|SUPER\b|TITLE)|\b(?:DAY|NIGHT|POV)$/;
const LONGEST_CUE = 100;

function couldName(text: string): boolean {
  if (text.length > LONGEST_CUE || opensBracket(text)) return false;
  const name = bareName(text);
  return NAME.test(name) && /\p{L}/u.test(name) && !/[,-]$|\.\.$/.test(name) && name.split(' ').length <= 7;
}

/** Allows for McCOY, LeROY and `ANNA and BO`. */
const inCapitals = (name: string): boolean =>
  /\p{Lu}/u.test(name) && !hasLowerCase(name.replace(/\b(?:Ma?c|[DL][aei]|and|Mrs?|Dr)(?![a-z])|['’]s\b/g, ''));

export const looksLikeCue = (text: string): boolean =>
  couldName(text) && inCapitals(bareName(text)) && !isHeading(text) && !isTransition(text);

/** Only a cue ends so. */
export const hasCueExtension = (text: string): boolean =>
  /\((?:V\.? ?O|O\.? ?[SC]|CONT(?:['’]?D|INUING)?)\.?\)$/i.test(text);

export const looksLikeShot = (text: string): boolean => SHOT.test(text);

/** A name that is not in capitals, or is in a script that has none, shows itself by opening many paragraphs. */
const couldNameInAnyCase = (text: string): boolean =>
  couldName(text) && /^(?:[\p{Lu}\p{Lo}][^\s,]{0,19} ?){1,3}(?<![.,])$/u.test(bareName(text).slice(0, 30));

/** The names that stand on lines of their own, by line. */
export function findNames(lines: readonly Line[]): (string | null)[] {
  const nameOf = (line: Line): string => parseCue(line.text).speaker;
  const capitals = lines.map((line) => (line.role === 'action' && looksLikeCue(line.text) ? nameOf(line) : null));
  const standsOut = (i: number): boolean => !lines[i - 1]?.text || /[:：]$/.test(lines[i].text);
  const others = lines.map((line, i) =>
    !capitals[i] && line.role === 'action' && standsOut(i) && couldNameInAnyCase(line.text) ? nameOf(line) : null,
  );
  const counts = tally([...capitals, ...others]);
  const hasCapitals = capitals.filter(Boolean).length > others.filter(Boolean).length;
  const someRecur = others.some((name) => name && (counts.get(name) ?? 0) > 1);
  const enough = hasCapitals || !someRecur ? 3 : 1;
  return others.map((name, i) => capitals[i] ?? (name && (counts.get(name) ?? 0) >= enough ? name : null));
}

const LONGEST_REMARK = 12;

/** Marks the rows that lie wholly inside brackets. One that never closes marks nothing. */
function markBracketed(rows: readonly Row[]): void {
  for (let first = 0; first < rows.length; first++) {
    let depth = bracketDepth(rows[first].line.text);
    let last = first;
    while (depth > 0 && last < first + LONGEST_REMARK && rows[last + 1] && !rows[last + 1].name) {
      depth = bracketDepth(rows[++last].line.text, depth);
    }
    if (depth > 0) continue;
    for (let i = first; i <= last; i++) {
      const { text } = rows[i].line;
      rows[i].bracketed = i === first ? isRemark(text) : i < last || /[)\]}）][ .]{0,4}$/.test(text);
    }
    first = last;
  }
}

export function toRows(lines: readonly Line[]): Row[] {
  const names = findNames(lines);
  const rows: Row[] = [];
  let gap: Row['gap'] = 'blank';
  lines.forEach((line, i) => {
    if (line.role === 'furniture') gap = 'page';
    else if (line.role === 'blank') gap = gap === 'page' ? gap : 'blank';
    else {
      rows.push({ line, gap, name: names[i], bracketed: false });
      gap = 'none';
    }
  });
  markBracketed(rows);
  return rows;
}
