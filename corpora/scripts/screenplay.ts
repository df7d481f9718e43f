// Scripts that put the name on a line of its own, indented or not.

import type { Scene } from '../script.js';
import { SceneBuilder } from './builder.js';
import { bracketDepth, isHeading, isTransition, opensBracket } from './conventions.js';
import { bareName, parseCue } from './cue.js';
import { type Line, quantile, tally } from './lines.js';

const FURNITURE =
  /^(?:\W{0,3}\d{1,3}[A-Z]?\W{0,3}|(?:\d+\w? +)?\(?(?:CONTINUED|MORE)\)?:?(?: *\(\d+\))?(?: +\d+\w?\.?)?|\*+)$/;

export function looksLikeCue(text: string): boolean {
  if (text.length > 90 || opensBracket(text)) return false;
  const name = bareName(text).replace(/\b(?:Ma?c|De|and|Mrs?|Dr)/g, '');
  return (
    /^[\p{Lu}\d][\p{Lu}\d .,'’#&/-]{0,38}:?$/u.test(name) &&
    /\p{Lu}/u.test(name) &&
    name.split(' ').length <= 6 &&
    !/[,-]$/.test(name) &&
    !isHeading(text) &&
    !isTransition(text)
  );
}

export function labelLines(lines: Line[]): void {
  for (const line of lines) {
    line.text = line.text.replace(/ {2}\*+$/, '').trimEnd();
    if (FURNITURE.test(line.text)) line.role = 'furniture';
  }
  const rows = lines.flatMap((line, i) =>
    line.role === 'action' ? [{ line, gap: lines[i - 1]?.role !== 'action', cue: looksLikeCue(line.text) }] : [],
  );
  const pairs = rows.flatMap((row, i) => (row.cue && rows[i + 1] && !rows[i + 1].cue ? [[row, rows[i + 1]]] : []));
  const indented = pairs.filter(([a, b]) => a.line.indent > b.line.indent + 2).length > pairs.length * 0.3;
  const tight = pairs.filter(([, b]) => !b.gap).length > pairs.length * 0.3;
  const margin = quantile(
    rows.filter((row) => row.line.text.length > 48).map((row) => row.line.indent),
    0.3,
  );
  const likely = pairs.filter(([a, b]) => (tight ? !b.gap : true) && (!indented || a.line.indent > margin + 4));
  const cast = tally(likely.map(([a]) => parseCue(a.line.text).speaker));
  let column = -1;
  let speaking = false;
  let depth = 0;
  rows.forEach(({ line, gap, cue }, i) => {
    const next = rows[i + 1];
    const known = cue ? (cast.get(parseCue(line.text).speaker) ?? 0) : 0;
    const before = rows[i - 1]?.line.role;
    const placed =
      next &&
      line.indent > margin + 4 &&
      (indented ? line.indent > next.line.indent || opensBracket(next.line.text) || known > 2 : true);
    const flat = next && !indented && (!next.gap || !tight) && (known > 1 || !line.text.endsWith('.'));
    if (isHeading(line.text)) line.role = 'heading';
    else if (isTransition(line.text)) line.role = 'transition';
    else if (
      cue &&
      before !== 'cue' &&
      (gap || known > 1 || !indented) &&
      (flat || (placed && (!next.gap || !tight || known > 2)))
    ) {
      line.role = 'cue';
      column = -1;
      depth = 0;
    } else if (speaking) {
      const remark = depth > 0 || opensBracket(line.text);
      const aligned = Math.abs(line.indent - column) <= 2;
      const action = !indented && line.text.startsWith('[') && column >= 0 && !bareName(line.text);
      if (
        !action &&
        (column < 0
          ? before === 'cue' || !gap || !tight
          : gap
            ? indented && aligned && column > margin + 3
            : line.indent >= column - 3)
      ) {
        line.role = 'speech';
        if (!remark && column < 0) column = line.indent;
        depth = bracketDepth(line.text, depth);
      }
    }
    speaking = line.role === 'cue' || line.role === 'speech';
  });
}

export function readScreenplay(lines: Line[]): Scene[] {
  labelLines(lines);
  const builder = new SceneBuilder();
  lines.forEach(({ text, role }, i) => {
    if (role === 'heading') builder.heading(text);
    else if (role === 'cue') builder.cue(text);
    else if (role === 'speech' || (role === 'action' && lines[i - 1]?.role === 'action')) builder.append(text);
    else if (role === 'action') builder.action(text);
  });
  return builder.finish();
}
