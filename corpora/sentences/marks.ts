// The `MARK` characters of a cue are control characters, as is its line break.

export const withoutMarks = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '').trim();

/** Empties a line and keeps its marks, so that voices and ids stay in step. */
export const onlyMarks = (line: string): string => line.replace(/\P{Cc}/gu, '');
