// What tells whether a line that breaks from the one before goes back to an earlier line.
import type { Emit } from './emit.js';
import type { SceneView } from './scene-view.js';

/** How far back a line may be taken up again. */
const REACH = 10;

/** The lines that line `i` could return to: those just before the run of lines that it breaks from. */
export function earlierLines(breaks: readonly boolean[], i: number): number[] {
  const runStart = breaks.lastIndexOf(true, i - 1);
  const first = Math.max(0, i - REACH);
  return Array.from({ length: Math.max(0, runStart - first) }, (_, k) => first + k);
}

export function linkFeatures(
  { lines, turns }: SceneView,
  breaks: readonly boolean[],
  i: number,
  j: number,
  emit: Emit,
): void {
  const speakerOf = (line: number) => turns[lines[line].turn].speaker;
  const speaks = (speaker: number, from: number, to: number) =>
    lines.slice(Math.max(0, from), to).some(({ turn }) => turns[turn].speaker === speaker);
  const runEnd = breaks.indexOf(true, j + 1);
  const next = turns[lines[i].turn + 1];
  emit('distance', i - j);
  emit('turns between', lines[i].turn - lines[j].turn);
  emit('breaks between', breaks.slice(j + 1, i).filter(Boolean).length);
  emit('lines to the end of its run', runEnd - 1 - j);
  emit('same speaker', speakerOf(i) === speakerOf(j));
  emit('spoke before it', speaks(speakerOf(i), j - 4, j + 1));
  emit('spoke in between', speaks(speakerOf(i), runEnd, i));
  emit('its speaker spoke in between', speaks(speakerOf(j), runEnd, i));
  emit('its speaker is next', next && next.speaker === speakerOf(j));
  emit('interrupter spoke before it', speaks(speakerOf(i - 1), j - 4, j + 1));
  emit('opens a turn', lines[i].turn !== lines[i - 1].turn);
  emit('words taken from it', lines[i].lastUses.filter((use) => use === j).length);
  emit('words taken from between', lines[i].lastUses.filter((use) => use >= runEnd && use < i).length);
  emit('runs on', lines[i].startsLowerCase);
  emit('asks', lines[i].tokens.includes('?'));
  emit('it asks', lines[j].tokens.includes('?'));
  emit('it breaks off', ['-', '...'].includes(lines[j].tokens.at(-1) ?? ''));
  emit('action length', lines[i].action.length);
  emit('remark length', lines[i].remark.length);
  emit('interrupted by a remark', lines[runEnd].remark.length > 0);
}
