/**
 * The part that a line plays. A `cue` names who speaks, and a `remark` is a parenthetical.
 * `furniture` is what the page adds: numbers, running headers, (MORE).
 */
export type Role = 'blank' | 'furniture' | 'heading' | 'transition' | 'action' | 'cue' | 'remark' | 'speech';

export interface Line {
  /** Trimmed. */
  text: string;
  /** The column of its first character. */
  indent: number;
  role: Role;
}

const TAB_WIDTH = 8;

const expandTabs = (line: string): string =>
  line.split('\t').reduce((left, right) => left + ' '.repeat(TAB_WIDTH - (left.length % TAB_WIDTH)) + right);

/** A line with text is action until a reader knows better. */
export function toLine(raw: string): Line {
  const line = (raw.includes('\t') ? expandTabs(raw) : raw).trimEnd();
  const text = line.trimStart();
  return { text, indent: line.length - text.length, role: text ? 'action' : 'blank' };
}

export const splitLines = (text: string): string[] => text.split(/\r{0,2}\n|[\r\f\u2028\u2029]/);
