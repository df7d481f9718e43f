// Scripts that put the name on a line of its own, indented or not.

import type { Scene } from '../../script.js';
import { SceneBuilder } from '../builder.js';
import { isHeading, isTransition } from '../conventions.js';
import { parseCue } from '../cue.js';
import type { Line } from '../lines.js';
import { type Columns, readColumns } from './dual.js';
import { guessRoles } from './first-guess.js';
import { markFurniture } from './furniture.js';
import { refineRoles } from './layout-model.js';
import { type Row, toRows } from './rows.js';

/** Rows: about five pages. */
const ENOUGH_TO_LEARN_FROM = 200;

/** Sets the role of every line. Gives the rows, and the dual dialogue by its line of names. */
export function labelLines(lines: readonly Line[]): { rows: Row[]; duals: Map<Line, Columns> } {
  markFurniture(lines);
  for (const line of lines) {
    if (line.role !== 'action') continue;
    if (isHeading(line.text)) line.role = 'heading';
    else if (isTransition(line.text)) line.role = 'transition';
  }
  const rows = toRows(lines);
  guessRoles(rows);
  if (rows.length >= ENOUGH_TO_LEARN_FROM) refineRoles(rows);

  const duals = new Map<Line, Columns>();
  const cast = new Set(rows.flatMap(({ line, name }) => (line.text.includes('   ') ? [] : name)));
  lines.forEach((line, first) => {
    const columns = line.role === 'heading' ? null : readColumns(lines, first);
    // Some copies have a gap running down a whole speech, through its one name too.
    if (!columns || cast.has(parseCue(line.text).speaker)) return;
    duals.set(line, columns);
    for (const i of columns.keys()) lines[first + i].role = i === 0 ? 'cue' : 'speech';
  });
  return { rows, duals };
}

const withoutSceneNumbers = (heading: string): string =>
  heading.replace(/^([A-Z]{0,2}\d+[A-Z]{0,2})[.)]?\s+(.*?)(?: \1\.?)?$/, '$2');

export function readScreenplay(lines: readonly Line[]): Scene[] {
  const { rows, duals } = labelLines(lines);
  const builder = new SceneBuilder();
  let speaker: string | null = null;
  let skip = 0;
  rows.forEach(({ line, gap }, i) => {
    if (skip-- > 0) return;
    const { text, role } = line;
    const before = rows[i - 1]?.line.role;
    const columns = duals.get(line);
    if (columns) {
      for (const side of [0, 1]) {
        builder.cue(columns[0][side], side === 1);
        for (const pair of columns.slice(1)) builder.append(pair[side]);
      }
      skip = columns.length - 1;
      speaker = null;
    } else if (role === 'heading') builder.heading(withoutSceneNumbers(text));
    else if (role === 'cue') {
      const name = parseCue(text).speaker;
      // A page break repeats the name in the middle of one speech.
      const repeated = gap === 'page' && name === speaker && (before === 'speech' || before === 'remark');
      if (!repeated) builder.cue(text);
      speaker = name;
    } else if (role === 'action' && (before !== 'action' || gap !== 'none')) builder.action(text);
    else if (role !== 'transition') builder.append(text);
  });
  return builder.finish();
}
