import { quantile } from '../../numbers.js';
import { isRemark } from '../brackets.js';
import { endsSentence, narrationTest } from '../conventions.js';
import type { Line } from '../lines.js';
import type { TranscriptLine } from './labels.js';

/** How one transcriber writes, which tells the next line of a speech from action. */
export class Habits {
  /** A blank line comes before each speech. */
  readonly spaced: boolean;
  /** Action stands without brackets. */
  readonly bareAction: boolean;
  /** Speeches stand in quotation marks. */
  readonly quoted: boolean;
  readonly narrates: (text: string) => boolean;
  /** The column where lines are wrapped. */
  private readonly width: number;

  constructor(lines: readonly TranscriptLine[]) {
    const speeches = lines.filter((line) => line.label);
    this.narrates = narrationTest(speeches.map((line) => line.label?.name ?? ''));
    this.spaced = lines.filter((line, i) => line.label && !lines[i - 1]?.text).length > speeches.length * 0.7;
    this.quoted = speeches.filter((line) => /^["“]/.test(line.label?.words ?? '')).length > speeches.length * 0.6;

    const ends = lines.filter((line) => line.text).map((line) => line.indent + line.text.length);
    const widest = quantile(ends, 0.97);
    const brokenOff = lines.filter((line, i) => line.text && lines[i + 1]?.text && !endsSentence(line.text));
    const wrapped = brokenOff.filter((line) => line.indent + line.text.length > widest * 0.8).length;
    this.width = widest < 130 && wrapped > ends.length * 0.05 ? widest : Infinity;

    const openings = lines.filter((line, i) => {
      const before = lines[i - 1];
      return line.text && !line.label && (!before?.text || (endsSentence(before.text) && !this.wraps(before, line)));
    });
    const narrated = openings.filter((line) => this.narrates(line.text)).length;
    const bracketed = openings.filter((line) => isRemark(line.text) && endsSentence(line.text)).length;
    this.bareAction = narrated > bracketed * 0.3 && narrated > (openings.length - bracketed) * 0.1;
  }

  /** Whether `line` starts only because its first word had no room in the line before. */
  wraps(before: Line, line: Line): boolean {
    return before.indent + before.text.length + line.text.split(' ', 1)[0].length > this.width * 0.85;
  }
}
