import type { Cue, Film } from '../document.js';

/** What a reader finds in a file. */
export interface Content {
  cues: Cue[];
  /** The language as the file or its path names it. */
  lang?: string;
  film?: Film;
}

/** Reads text whose lines end in `\n` and which holds no `MARK` characters. */
export type Reader = (text: string, source: string) => Content;

/** Sorts by start time. Cues that start together keep the file's order. */
export const inOrderOfPlay = <T extends Pick<Cue, 'start'>>(cues: T[]): T[] =>
  cues.sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
