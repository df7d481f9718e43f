import type { PageData } from '../page-data.js';
import { Cast } from './cast.js';
import { Corrections } from './corrections.js';

/** One document under the reader's eyes. Fires `edit` when its lines look different, and `select` after any change. */
export class Review extends EventTarget {
  readonly corrections: Corrections;
  readonly cast = new Cast();
  selected = 0;
  /** A boundary is doubtful if the model is less sure than this, either way. */
  threshold = 0.65;
  /** Whether the next line clicked is the one that the selected line replies to. */
  choosingParent = false;

  constructor(readonly data: PageData) {
    super();
    this.corrections = new Corrections(data);
    this.cast.update(this.corrections.turns);
    this.selected = Math.min(1, data.lines.length - 1);
  }

  stateOf(i: number): 'flipped' | 'given' | 'confirmed' | 'doubtful' | 'sure' {
    const { corrections } = this;
    const { probability, given } = this.data.lines[i];
    if (corrections.lines[i].checked) return corrections.isFlipped(i) ? 'flipped' : given ? 'given' : 'confirmed';
    return corrections.hasBoundary(i) && Math.max(probability, 1 - probability) < this.threshold ? 'doubtful' : 'sure';
  }

  get doubtful(): number[] {
    return [...this.data.lines.keys()].filter((i) => this.stateOf(i) === 'doubtful');
  }

  /** Runs `listener` now, and again at each such event. */
  on(type: 'edit' | 'select', listener: () => void): void {
    this.addEventListener(type, listener);
    listener();
  }

  edit(change: (corrections: Corrections, selected: number) => void): void {
    change(this.corrections, this.selected);
    this.cast.update(this.corrections.turns);
    this.dispatchEvent(new Event('edit'));
    this.select(this.selected);
  }

  select(i: number, choosingParent = false): void {
    this.selected = Math.max(0, Math.min(i, this.data.lines.length - 1));
    this.choosingParent = choosingParent;
    this.dispatchEvent(new Event('select'));
  }

  /** Selects the nearest of `lines` in a direction, going round at the ends. */
  step(lines: readonly number[], direction: 1 | -1): void {
    const next =
      direction > 0
        ? (lines.find((i) => i > this.selected) ?? lines[0])
        : (lines.findLast((i) => i < this.selected) ?? lines.at(-1));
    if (next !== undefined) this.select(next);
  }
}
