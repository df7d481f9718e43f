import { tally } from '../../group-by.js';
import { endsSentence, hasLowerCase, isHeading, isTransition, startsInLowerCase } from '../conventions.js';
import { bareName } from '../cue.js';
import { type Line, toLine } from '../lines.js';

/** The `Name (aside):` that opens a line, and the words after it. */
export interface Label {
  cue: string;
  /** In capitals. */
  name: string;
  words: string;
}

export interface TranscriptLine extends Line {
  label: Label | null;
}

const LABEL = /^([\p{L}\d][^:：()[\]!?;"“]{0,50}(?:[([][^()[\]]{0,200}[)\]] {0,2}){0,3})[:：](?!\d\d|\/\/)/u;
const CREDIT =
  /^(?:.* by|.*\b(?:air ?date|notes?|credits|starring|cast|title|subtitles?|caption|disclaimer)|aired|teleplay|story|categor(?:y|ies)|posted|transcript|source|date|authors?)$/i;
const DIRECTION =
  /^(?:(?:cut|fade|dissolve|smash cut|scene|act|episode|season|part)\b.*|stardate|song|location|setting|flashback|time ?lapse|super|insert|[\d .]+)$/i;
const PARTICLE = /^(?:and|of|the|on|in|at|with|from|to|de|von|van)$/;
/** So many uses make a label a name, whatever it looks like. */
const RECURRING = 3;

function readLabel(text: string): Label | null {
  const match = LABEL.exec(text);
  if (!match) return null;
  const name = bareName(match[1]);
  if (CREDIT.test(name) || DIRECTION.test(name) || isHeading(text) || isTransition(`${name}:`)) return null;
  return { cue: match[1], name: name.toUpperCase(), words: text.slice(match[0].length).trim() };
}

/** A colon in ordinary speech makes no label: one that does not recur must look like a name, and stand apart. */
function isPlausible({ cue, words }: Label, before: TranscriptLine | undefined): boolean {
  const name = bareName(cue);
  const parts = name.split(' ').filter((word) => !PARTICLE.test(word));
  if (parts.length > 6 || /\p{Ll}{5}\. /u.test(name)) return false;
  const standsApart = !before?.text || endsSentence(before.text) || /[)\]]$/.test(before.text);
  if (!parts.some(startsInLowerCase)) return standsApart || !hasLowerCase(name) || Boolean(before?.label);
  return standsApart && parts.length <= 3 && !startsInLowerCase(name) && words !== '' && !startsInLowerCase(words);
}

const RUN_IN_LABEL = /(?<=[.!?]["”]? |[\])] ?)\p{Lu}[\p{L}.'’ ]{1,25}(?=: )/gu;

/** Parts two speeches that share a line, as where a page has lost a line break. */
function splitRunIn(line: TranscriptLine, recurs: (name: string) => boolean): TranscriptLine[] {
  const from = line.label?.cue.length ?? 0;
  if (!line.text.includes(':', from + 1)) return [line];
  const starts = Array.from(line.text.matchAll(RUN_IN_LABEL))
    .filter((match) => match.index > from && recurs(match[0].toUpperCase()))
    .map((match) => match.index);
  if (starts.length === 0) return [line];
  return [0, ...starts].map((start, i) => withLabel(toLine(line.text.slice(start, starts[i]))));
}

const withLabel = ({ text, indent, role }: Line): TranscriptLine => ({ text, indent, role, label: readLabel(text) });

/** `Marit, still laughing:` is Marit's label, with a remark. */
function withoutNarration(label: Label, recurs: (name: string) => boolean): Label {
  const [, name, rest] =
    /^((?:\p{Lu}[\p{L}.'’-]* ){0,2}\p{Lu}[\p{L}.'’-]*),? (?!and )(\p{Ll}[^()[\]]*)$/u.exec(label.cue) ?? [];
  if (!name || !recurs(name.toUpperCase()) || !/^["“]/.test(label.words)) return label;
  return { ...label, cue: `${name} (${rest})`, name: name.toUpperCase() };
}

const NEAR = 8;

/** A site's menus and credits have colons too, far before the first speech or after the last. */
function dropOutliers(lines: readonly TranscriptLine[], recurs: (name: string) => boolean): void {
  const written = lines.filter((line) => line.text);
  const regular = ({ label }: TranscriptLine): boolean => label !== null && recurs(label.name);
  for (const outwards of [written, written.toReversed()]) {
    let last = outwards.findLastIndex(regular);
    if (last < 0) return;
    outwards.forEach((line, i) => {
      if (i <= last || !line.label) return;
      if (i - last <= NEAR || !hasLowerCase(line.label.cue) || endsSentence(line.text)) last = i;
      else line.label = null;
    });
  }
}

export function findLabels(plain: readonly Line[]): TranscriptLine[] {
  const candidates = plain.map(withLabel);
  const counts = tally(candidates.map((line) => line.label?.name));
  const recurs = (name: string): boolean => (counts.get(name) ?? 0) >= RECURRING;
  const lines = candidates.flatMap((line) => splitRunIn(line, recurs));
  lines.forEach((line, i) => {
    line.label &&= withoutNarration(line.label, recurs);
    if (line.label && !recurs(line.label.name) && !isPlausible(line.label, lines[i - 1])) line.label = null;
  });
  dropOutliers(lines, recurs);
  return lines;
}
