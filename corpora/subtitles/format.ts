import type { Cue, Film } from '../document.js';
import { InputError } from '../errors.js';
import { LIMITS } from '../limits.js';

/** What a reader finds in a file. */
export interface Content {
  cues: Cue[];
  /** The language as the file or its path gives it: a code or an English name. */
  lang?: string;
  film?: Film;
}

/** Reads text whose lines end in `\n` and which holds no `MARK` characters. */
export type Reader = (text: string, source: string) => Content;

/** Readers call this on each cue's raw text before they work on it. `count` is the number of cues so far. */
export function checkLimits(text: string, count: number, source: string): void {
  if (text.length > LIMITS.cueLength) {
    throw new InputError(source, `cue ${count + 1} is longer than the limit of ${LIMITS.cueLength} characters`);
  }
  if (count >= LIMITS.cues) throw new InputError(source, `more than the limit of ${LIMITS.cues} cues`);
}

/** Sorts by start time. Cues that start together keep the file's order. */
export const inOrderOfPlay = <T extends Pick<Cue, 'start'>>(cues: readonly T[]): T[] =>
  cues.toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0));

/** The line, from 1, that holds `text[index]`. */
export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
