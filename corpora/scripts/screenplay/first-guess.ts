import { quantile } from '../../numbers.js';
import { endsSentence, hasLowerCase, narrationTest, soundsSpoken } from '../conventions.js';
import { hasCueExtension, looksLikeShot, type Row } from './rows.js';

interface Layout {
  /** Names stand to the right of their speeches. */
  centred: boolean;
  /** No blank line parts a name from its speech. */
  tight: boolean;
  /** The column of action. */
  margin: number;
  /** The usual length of a full line of speech. */
  width: number;
}

function measure(rows: readonly Row[]): Layout {
  const openings = rows.flatMap((row, i) => {
    const cue = rows[i - 1];
    return cue?.name && !row.name ? [{ ...row, shift: cue.line.indent - row.line.indent }] : [];
  });
  const adjoining = openings.filter(({ gap }) => gap === 'none');
  const shifted = openings.filter(({ gap, shift }) => shift > (gap === 'none' ? 2 : 8));
  const tight = adjoining.length > openings.length * 0.3;
  const wrapped = openings.flatMap(({ line, bracketed }) =>
    bracketed || endsSentence(line.text) ? [] : line.text.length,
  );
  return {
    centred: shifted.length > openings.length * 0.3,
    tight,
    margin: quantile(
      rows.map(({ line }) => line.indent),
      0.1,
    ),
    width: wrapped.length > openings.length * 0.1 ? quantile(wrapped, 0.5) : Infinity,
  };
}

function isCue({ line, name, gap }: Row, before: Row | undefined, next: Row | undefined, layout: Layout): boolean {
  if (!name || !next || looksLikeShot(line.text)) return false;
  if (hasCueExtension(line.text)) return true;
  if (layout.tight && next.gap !== 'none') return false;
  if (layout.centred) {
    // A title is centred too, but so is the line below it.
    const overTitle = !next.bracketed && !hasLowerCase(next.line.text) && next.line.indent >= line.indent - 2;
    return line.indent > layout.margin + 4 && !overTitle;
  }
  return gap !== 'none' || before?.line.role !== 'action' || endsSentence(before.line.text);
}

/** Gives each row a role by the plain rules of the trade. */
export function guessRoles(rows: readonly Row[]): void {
  const layout = measure(rows);
  const narrates = narrationTest(rows.flatMap((row) => row.name ?? []));
  /** Where the words of the open speech stand, once it has some. */
  let column: number | null = null;

  const goesOn = ({ line, gap, bracketed, name }: Row, before: Row): boolean => {
    if (gap !== 'none') {
      if (name) return false;
      // Only a speech's own column carries it over a page break or a blank line, if it has one.
      if (line.indent <= layout.margin) return !layout.tight && !layout.centred && soundsSpoken(line.text);
      return !endsSentence(before.line.text) || (line.indent === column && column > layout.margin + 3);
    }
    if (line.indent < (column ?? 0) - 3) return false;
    if (before.line.role === 'remark') return true;
    if (bracketed) return layout.centred || !line.text.startsWith('[');
    // Some copies have lost the blank line and the indent that set action apart.
    const flush = line.indent <= layout.margin && endsSentence(before.line.text);
    return !flush || (line.text.length <= layout.width + 10 && !(layout.width < 50 && narrates(line.text)));
  };

  rows.forEach((row, i) => {
    if (row.line.role !== 'action') return;
    const before = rows[i - 1];
    const speaking = ['cue', 'remark', 'speech'].includes(before?.line.role);
    const awaited = speaking && column === null;
    if (!(awaited && before.line.role === 'cue') && isCue(row, before, rows[i + 1], layout)) {
      row.line.role = 'cue';
      column = null;
    } else if (awaited || (speaking && goesOn(row, before))) {
      row.line.role = row.bracketed ? 'remark' : 'speech';
      if (!row.bracketed) column ??= row.line.indent;
    }
  });
}
