// Transcripts: `Name: text`.

import type { Scene } from '../../script.js';
import { bracketDepth, isRemark, splitRemarks } from '../brackets.js';
import { SceneBuilder } from '../builder.js';
import {
  endsSentence,
  hasLowerCase,
  isHeading,
  isTransition,
  soundsSpoken,
  startsInLowerCase,
} from '../conventions.js';
import { Habits } from './habits.js';
import type { TranscriptLine } from './labels.js';

/** `[Bridge]` is a place; `[He leaves.]` and `[laughs]` are not. */
const PLACE = /^(?:\*\*)?\[(\p{Lu}[^[\]]{0,44})\](?:\*\*)?$/u;

/** Diaries and logs are read out with no label, and not by whoever spoke last. */
const LOG_ENTRY = /^(?:.{0,40}\b(?:star)?log[,.]|Dear diary\b)/i;

function readHeading(text: string, habits: Habits): string | null {
  if (isHeading(text)) return text.replace(/^[[(](.*)[\])]$/, '$1');
  const place = PLACE.exec(text)?.[1];
  return place && !endsSentence(place) && !habits.narrates(place) ? place : null;
}

class TranscriptReader {
  private readonly builder = new SceneBuilder();
  private readonly habits: Habits;
  /** What is open. `cue` is a label that waits for its words. */
  private state: 'nothing' | 'cue' | 'speech' | 'action' = 'nothing';
  /** The last label of this scene. */
  private speaker: string | null = null;
  private depth = 0;

  constructor(private readonly lines: readonly TranscriptLine[]) {
    this.habits = new Habits(lines);
  }

  read(): Scene[] {
    const lastLabel = this.lines.findLastIndex((line) => line.label);
    this.lines.forEach((line, i) => {
      if (this.interrupts(i)) this.builder.append(line.text);
      else if (line.text) this.take(line, this.lines[this.interrupts(i - 1) ? i - 2 : i - 1]);
      // What follows the last speech of a web page is the site's own text.
      if (i >= lastLabel && this.state === 'action') this.speaker = null;
    });
    return this.builder.finish();
  }

  /** Whether the line is a remark in the middle of a spoken sentence, and so no heading. */
  private interrupts(i: number): boolean {
    const [before, line, after] = [this.lines[i - 1], this.lines[i], this.lines[i + 1]];
    if (this.state !== 'speech' || !before?.text || !after || after.label || endsSentence(before.text)) return false;
    return isRemark(line.text) && bracketDepth(line.text) === 0 && startsInLowerCase(after.text);
  }

  private take(line: TranscriptLine, before: TranscriptLine | undefined): void {
    const { text, label } = line;
    const heading = label ? null : readHeading(text, this.habits);
    if (label) this.openSpeech(label.cue, label.name, label.words);
    else if (heading || isTransition(text)) {
      if (heading) this.builder.heading(heading);
      this.state = 'nothing';
      this.speaker = null;
    } else if (this.state === 'cue' || (before?.text && this.runsOn(line, before))) this.append(text);
    else if (!this.speaker || !this.isSpoken(line, before)) {
      this.builder.action(text);
      this.state = 'action';
      this.depth = bracketDepth(text);
    } else if (this.state === 'speech') this.append(text);
    else this.openSpeech(this.speaker, this.speaker, text);
  }

  private openSpeech(cue: string, speaker: string, words: string): void {
    this.builder.cue(cue);
    this.speaker = speaker;
    this.state = 'cue';
    this.depth = 0;
    this.append(words);
  }

  private append(text: string): void {
    this.builder.append(this.habits.quoted && this.state !== 'action' ? text.replace(/["“”]/g, '') : text);
    this.depth = bracketDepth(text, this.depth);
    if (this.state === 'cue' && splitRemarks(text).text) this.state = 'speech';
  }

  /** Whether the layout shows that the line belongs to the one above it. */
  private runsOn(line: TranscriptLine, before: TranscriptLine): boolean {
    if (this.state === 'nothing') return false;
    if (this.depth > 0) return true;
    if (this.state === 'action' && /[)\]]$/.test(before.text)) return false;
    const hangs = line.indent > (before.label ? before.indent + 1 : Math.max(1, before.indent - 1));
    if (isRemark(line.text)) return hangs || (this.habits.spaced && this.habits.wraps(before, line));
    return hangs || this.habits.spaced || this.habits.wraps(before, line) || startsInLowerCase(line.text);
  }

  /** Whether a paragraph with no label is more of the last speaker's words. */
  private isSpoken({ text }: TranscriptLine, before: TranscriptLine | undefined): boolean {
    if (isRemark(text) || LOG_ENTRY.test(text)) return false;
    const words = splitRemarks(text).text;
    if (this.habits.narrates(text)) return !this.habits.bareAction && this.state === 'speech' && Boolean(before?.text);
    if (this.habits.bareAction) return hasLowerCase(words) && soundsSpoken(words.replace(/["“][^"“”]*["”]/g, ''));
    return endsSentence(words) || soundsSpoken(words) || (this.state === 'speech' && Boolean(before?.text));
  }
}

export const readTranscript = (lines: readonly TranscriptLine[]): Scene[] => new TranscriptReader(lines).read();
