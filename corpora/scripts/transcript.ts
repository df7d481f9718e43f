// Transcripts: `Name: text`.

import type { Scene } from '../script.js';
import { SceneBuilder } from './builder.js';
import { bracketDepth, endsSentence, isHeading, isTransition, opensBracket } from './conventions.js';
import { bareName } from './cue.js';
import { type Line, quantile, tally } from './lines.js';

const LABEL = /^([\p{L}\d][^:：()[\]!?;"“]{0,50}(?:[([][^()[\]]{0,200}[)\]] {0,2}){0,3})[:：](?!\d\d|\/\/)/u;
const NOT_A_NAME =
  /^(?:.* by|(?:cut|fade|dissolve|smash cut)\b.*|(?:scene|act|episode|season|part)\b.*|.*\b(?:air ?date|note|notes|credits|starring|cast|title|subtitles?|caption|disclaimer)|stardate|aired|teleplay|story|song|location|setting|flashback|categor(?:y|ies)|posted|transcript|source|time ?lapse|super|insert|[\d .]+)$/i;

interface Label {
  cue: string;
  name: string;
  words: string;
}

function readLabel(text: string): Label | null {
  const match = LABEL.exec(text);
  if (!match) return null;
  const name = bareName(match[1]);
  if (NOT_A_NAME.test(name) || isHeading(text) || isTransition(`${name}:`)) return null;
  return { cue: match[1], name, words: text.slice(match[0].length).trim() };
}

function looksLikeName(name: string): boolean {
  const words = name.split(' ').filter((word) => !/^(?:and|of|the|on|in|at|with|from|to|de|von|van)$/.test(word));
  return words.length <= 6 && !/\p{Ll}{4}\. /u.test(name) && words.every((word) => !/^\p{Ll}/u.test(word));
}

/** The label of each line that has one. A label that does not look like a name must recur or stand apart. */
export function findLabels(lines: readonly Line[]): (Label | null)[] {
  const labels = lines.map((line) => readLabel(line.text));
  const counts = tally(labels.map((label) => label?.name.toUpperCase()));
  return labels.map((label, i) => {
    if (!label) return null;
    const before = lines[i - 1]?.text ?? '';
    const standsApart = !before || endsSentence(before) || /[)\]]$/.test(before);
    if ((counts.get(label.name.toUpperCase()) ?? 0) > 2) return label;
    if (looksLikeName(label.name)) return standsApart || !/\p{Ll}/u.test(label.name) || labels[i - 1] ? label : null;
    return standsApart && label.words && label.name.split(' ').length <= 3 && /^\p{Lu}/u.test(label.name)
      ? label
      : null;
  });
}

/** How this transcriber writes, which tells a speech's next line from action. */
function findHabits(lines: readonly Line[], labels: readonly (Label | null)[]) {
  let [speeches, spaced, bracketed, plain] = [0, 0, 0, 0];
  lines.forEach(({ text }, i) => {
    const before = lines[i - 1]?.text;
    if (labels[i]) {
      speeches++;
      if (!before) spaced++;
    } else if (opensBracket(text)) bracketed += isHeading(text) ? 0 : 1;
    else if (text && (!before || (endsSentence(before) && before.length < 50))) plain++;
  });
  const lengths = lines.filter((line) => line.text).map((line) => line.indent + line.text.length);
  const width = quantile(lengths, 0.97);
  const wrapped = width < 130 && lengths.filter((length) => length > width * 0.85).length > lengths.length * 0.15;
  return { spaced: spaced > speeches * 0.7, bracketsAction: bracketed > plain * 3, width: wrapped ? width : Infinity };
}

const PLACE = /^(?:\*\*)?\[([^[\]]{1,45})\](?:\*\*)?$/;

export function readTranscript(lines: readonly Line[], labels: readonly (Label | null)[]): Scene[] {
  const habits = findHabits(lines, labels);
  const builder = new SceneBuilder();
  let state: 'none' | 'cue' | 'speech' | 'action' = 'none';
  let depth = 0;

  const goesOn = (line: Line, before: Line): boolean => {
    if (state === 'cue') return true;
    if (!before.text) return state === 'speech' && /^\p{Ll}/u.test(line.text);
    if (state === 'none') return false;
    if (depth > 0) return true;
    if (opensBracket(line.text) && !bareName(line.text)) return false;
    const full = before.indent + before.text.length + line.text.split(' ', 1)[0].length > habits.width * 0.85;
    if (full || /^\p{Ll}/u.test(line.text)) return true;
    if (opensBracket(line.text) && bracketDepth(line.text) > 0) return false;
    return habits.spaced || habits.bracketsAction || line.indent > before.indent + 2 || /,$/.test(before.text);
  };

  lines.forEach((line, i) => {
    const { text } = line;
    const label = labels[i];
    if (!text) return;
    const place = PLACE.exec(text);
    if (label) {
      builder.cue(label.cue);
      builder.append(label.words);
      state = bareName(label.words) ? 'speech' : 'cue';
      depth = 0;
    } else if (isHeading(text) || (place && !endsSentence(place[1]) && /^\p{Lu}/u.test(place[1]))) {
      builder.heading(place?.[1] ?? text);
      state = 'none';
    } else if (i > 0 && !isTransition(text) && goesOn(line, lines[i - 1])) {
      builder.append(text);
      if (state === 'cue') state = 'speech';
    } else {
      // A speech may go on, with no new label, after a bracketed line of action.
      builder.action(text);
      state = 'action';
      depth = 0;
    }
    depth = bracketDepth(text, depth);
  });
  return builder.finish();
}
