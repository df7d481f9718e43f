import type { Scene } from '../script.js';
import { splitRemarks } from './brackets.js';
import { squeeze } from './conventions.js';
import { parseCue } from './cue.js';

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
