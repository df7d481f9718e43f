import type { Scene, ScriptSpeech } from '../script.js';
import { opensBracket, squeeze } from './conventions.js';
import { parseCue } from './cue.js';

/** Takes the bracketed remarks out of a speech. A bracket that never closes is left as words. */
function splitRemarks(raw: string): Pick<ScriptSpeech, 'text' | 'parentheticals'> {
  const parentheticals: ScriptSpeech['parentheticals'] = [];
  const remarks: [start: number, end: number][] = [];
  const open: number[] = [];
  for (const { 0: mark, index } of raw.matchAll(/[()[\]{}（）]/g)) {
    if (opensBracket(mark)) open.push(index);
    else if (open.length > 0) {
      const start = open.pop() as number;
      while (remarks.length > 0 && remarks[remarks.length - 1][0] > start) remarks.pop();
      remarks.push([start, index + 1]);
    }
  }
  let text = '';
  let from = 0;
  const speak = (end: number) => {
    const words = squeeze(raw.slice(from, end));
    if (words) text += text && !/^[,.!?;:](?!\.)/.test(words) ? ` ${words}` : words;
  };
  for (const [start, end] of remarks) {
    speak(start);
    parentheticals.push({ at: text ? text.length + 1 : 0, text: squeeze(raw.slice(start + 1, end - 1)) });
    from = end;
  }
  speak(raw.length);
  for (const remark of parentheticals) remark.at = Math.min(remark.at, text.length);
  return { text, parentheticals };
}

/** Gathers what a reader finds, in order, into scenes. */
export class SceneBuilder {
  private readonly scenes: Scene[] = [];
  private open: { cue: string | null; dual: boolean; lines: string[] } | null = null;

  heading(text: string): void {
    this.close();
    this.scenes.push({ heading: squeeze(text), elements: [] });
  }

  /** Starts a paragraph of action. */
  action(text: string): void {
    this.close();
    this.open = { cue: null, dual: false, lines: [text] };
  }

  /** Starts a speech. */
  cue(text: string, dual = false): void {
    this.close();
    this.open = { cue: text, dual, lines: [] };
  }

  /** Adds a line to the open speech or paragraph. */
  append(text: string): void {
    if (this.open) this.open.lines.push(text);
    else this.action(text);
  }

  finish(): Scene[] {
    this.close();
    return this.scenes;
  }

  private close(): void {
    if (!this.open) return;
    const { cue, dual, lines } = this.open;
    this.open = null;
    const raw = lines.join(' ');
    if (this.scenes.length === 0) this.scenes.push({ heading: null, elements: [] });
    const { elements } = this.scenes[this.scenes.length - 1];
    const speech = cue === null ? null : { ...parseCue(cue), ...splitRemarks(raw), dual };
    if (speech?.text && speech.speaker) elements.push({ kind: 'speech', ...speech });
    else {
      const text = squeeze(`${cue ?? ''} ${raw}`);
      if (text) elements.push({ kind: 'action', text });
    }
  }
}
