/** The part that a line plays. `furniture` is what the page adds: numbers, running headers, (MORE). */
export type Role = 'blank' | 'furniture' | 'heading' | 'transition' | 'action' | 'cue' | 'speech';

export interface Line {
  /** Trimmed. */
  text: string;
  /** The column of its first character. */
  indent: number;
  role: Role;
}

const TAB_WIDTH = 8;

function expandTabs(line: string): string {
  return line.split('\t').reduce((left, right) => left + ' '.repeat(TAB_WIDTH - (left.length % TAB_WIDTH)) + right);
}

/** Every line with text starts as action, until a layout's reader knows better. */
export function toLines(text: string): Line[] {
  return text.split(/\r\n|[\n\r\f\u2028\u2029]/).map((raw) => {
    const line = expandTabs(raw).trimEnd();
    const text = line.trimStart();
    return { text, indent: line.length - text.length, role: text ? 'action' : 'blank' };
  });
}

export function tally<T>(values: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)] ?? 0;
}
