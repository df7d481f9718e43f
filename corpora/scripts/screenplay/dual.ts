// Dual dialogue: two speeches printed side by side.

import type { Line } from '../lines.js';
import { looksLikeCue } from './rows.js';

/** A block's lines as `[left, right]`; either may be empty. */
export type Columns = [left: string, right: string][];

const GUTTER = / {3,}/g;

function splitCues({ text }: Line): [string, string] | null {
  if (text.length > 120 || !text.includes('   ')) return null;
  const parts = text.split(/ {3,}(?![ (])/);
  return parts.length === 2 && parts.every(looksLikeCue) ? [parts[0], parts[1]] : null;
}

/** Cuts a line at the gap nearest to the column, or gives it whole to the side where it stands. */
function splitLine({ text, indent }: Line, left: number, right: number): [string, string] {
  const starts = Array.from(text.matchAll(GUTTER), (gap) => gap.index + gap[0].length);
  const middle = (left + right) / 2;
  if (indent > middle) return ['', text];
  const cut = starts.find((start) => indent + start > middle) ?? text.lastIndexOf('  ');
  return indent + cut > middle ? [text.slice(0, cut).trim(), text.slice(cut).trim()] : [text, ''];
}

/** The dual dialogue that starts at a line, names first. */
export function readColumns(lines: readonly Line[], first: number): Columns | null {
  const cues = splitCues(lines[first]);
  if (!cues) return null;
  const { indent, text } = lines[first];
  const columns: Columns = [cues];
  for (let i = first + 1; lines[i]?.text && !splitCues(lines[i]); i++) {
    columns.push(splitLine(lines[i], indent, indent + text.length - cues[1].length));
  }
  const bothSpeak = [0, 1].every((side) => columns.slice(1).some((pair) => pair[side]));
  return bothSpeak ? columns : null;
}
