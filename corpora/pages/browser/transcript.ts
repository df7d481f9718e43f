// The conversation itself: a bubble for each turn, a row for each sentence.

import { percent } from '../../wording.js';
import { DEFAULT_MAX_PAUSE } from '../../writers/conversations.js';
import { clock, fill, fragment, h, tint } from './dom.js';
import type { Review } from './review.js';

/** A turn, or as much of it as comes between two directions. */
interface Bubble {
  first: number;
  end: number;
  speaker: string | null;
  opensTurn: boolean;
  /** Every other nameless turn is set in, to read as an exchange. */
  answers: boolean;
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;

const initials = (name: string): string =>
  (name.match(/(?<![\p{L}\p{M}\p{N}'’])\p{L}|\d+$/gu) ?? ['?']).slice(0, 2).join('').toUpperCase();

export class Transcript {
  readonly element = h('div', { className: 'transcript', role: 'list', ariaLabel: 'Conversation' });
  readonly rows: HTMLElement[];
  /** The text of each row. */
  readonly texts: Text[];
  private readonly marks: HTMLElement[];
  private bubbles = new Map<string, HTMLElement>();
  private selectedRow?: HTMLElement;

  constructor(
    private readonly review: Review,
    private readonly askName: () => void,
  ) {
    const { lines, lang } = review.data;
    this.element.lang = lang;
    this.element.classList.toggle(
      'untimed',
      lines.every(({ start }) => start === null),
    );
    // By most of the text, since a single line may open with a Latin name.
    this.element.dir = 2 * lines.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length > lines.length ? 'rtl' : 'ltr';
    this.texts = lines.map(({ text }) => new Text(text));
    this.marks = lines.map(() => h('button', { className: 'mark', tabIndex: -1 }));
    this.rows = lines.map((_, i) => {
      const onclick = ({ target }: MouseEvent) => this.click(i, target === this.marks[i]);
      const mark = review.corrections.hasBoundary(i) && this.marks[i];
      return h('div', { className: 'line', tabIndex: -1, onclick }, mark, h('span', 'text', this.texts[i]));
    });
    review.on('edit', () => this.render());
    review.on('select', () => this.showSelection());
  }

  /** The first click on a boundary's mark shows its reasons, and the next flips it. */
  private click(i: number, onMark: boolean): void {
    const { review } = this;
    if (review.choosingParent && review.corrections.canReply(review.selected, i))
      review.edit((corrections, selected) => corrections.reply(selected, i));
    else if (onMark && i === review.selected) review.edit((corrections) => corrections.flip(i));
    else review.select(i);
  }

  focus(): void {
    this.selectedRow?.focus({ preventScroll: true });
  }

  private showSelection(): void {
    const row = this.rows[this.review.selected];
    this.selectedRow?.removeAttribute('aria-current');
    this.selectedRow?.setAttribute('tabindex', '-1');
    if (row !== this.selectedRow) {
      const { top } = row.getBoundingClientRect();
      row.scrollIntoView({ block: top < 0 || top > innerHeight ? 'center' : 'nearest' });
    }
    this.selectedRow = Object.assign(row, { ariaCurrent: 'true', tabIndex: 0 });
    this.element.style.cursor = this.review.choosingParent ? 'crosshair' : '';
    if (!document.activeElement?.matches('input, select, header button')) this.focus();
  }

  /** Builds only the bubbles that changed: a film has thousands. */
  private render(): void {
    const earlier = this.bubbles;
    const wanted = [...this.layOut()].map((bubble) => ({ bubble, key: JSON.stringify(bubble) }));
    this.bubbles = new Map(wanted.map(({ bubble, key }) => [key, earlier.get(key) ?? this.build(bubble)]));
    for (const [key, element] of earlier) if (!this.bubbles.has(key)) element.remove();
    let next = this.element.firstChild;
    for (const element of this.bubbles.values()) {
      if (element === next) next = element.nextSibling;
      else this.element.insertBefore(element, next);
    }
    for (const i of this.rows.keys()) this.renderMark(i);
  }

  private renderMark(i: number): void {
    const { corrections, data } = this.review;
    const { probability } = data.lines[i];
    const state = this.review.stateOf(i);
    if (this.rows[i].dataset.state === state) return;
    this.rows[i].dataset.state = state;
    const flipped = corrections.lines[i].starts ? 'split' : 'joined';
    const labels = {
      flipped,
      given: 'given',
      confirmed: '✓',
      doubtful: percent(probability),
      sure: percent(probability),
    };
    fill(this.marks[i], labels[state]);
  }

  private *layOut(): Generator<Bubble> {
    const { corrections, data } = this.review;
    let answers = true;
    for (const turn of corrections.turns) {
      const { speaker } = turn;
      answers = speaker === null && !answers && !this.dividerBefore(turn.first) && turn.first > 0;
      for (let first = turn.first, end = first + 1; first < turn.end; first = end++) {
        while (end < turn.end && data.lines[end].notes.length === 0) end++;
        yield { first, end, speaker, opensTurn: first === turn.first, answers };
      }
    }
  }

  /** A scene's heading, or the length of a long pause. */
  private dividerBefore(i: number): string | null {
    const { corrections, data } = this.review;
    const scene = corrections.sceneOf[i];
    if (scene) return scene.first === i ? (scene.heading ?? `Scene ${scene.id.replace(/^S/, '')}`) : null;
    const pause = (data.lines[i].start ?? Number.NaN) - (data.lines[i - 1]?.end ?? Number.NaN);
    return pause > DEFAULT_MAX_PAUSE ? `${pause < 90 ? `${Math.round(pause)} s` : clock(pause)} later` : null;
  }

  private build({ first, end, speaker, opensTurn, answers }: Bubble): HTMLElement {
    const { start, notes } = this.review.data.lines[first];
    const divider = opensTurn && this.dividerBefore(first);
    const onclick = () => {
      this.review.select(first);
      this.askName();
    };
    const avatar = { className: 'avatar', tabIndex: -1, title: 'Name the speaker', onclick };
    const speech = h(
      'div',
      `speech ${speaker !== null ? 'named' : answers ? 'answers' : 'asks'}`,
      opensTurn && start !== null && h('time', {}, clock(start)),
      opensTurn && h('button', avatar, speaker === null ? '+' : initials(speaker)),
      opensTurn && speaker !== null && h('div', { className: 'speaker', onclick }, h('bdi', {}, speaker)),
      h('div', 'bubble', fragment(this.rows.slice(first, end))),
    );
    return h(
      'div',
      { className: 'turn', role: 'listitem' },
      divider && h('h2', 'divider', h('bdi', {}, divider)),
      notes.length > 0 && h('p', 'notes', notes.join(' ')),
      tint(speech, this.review.cast.hueOf(speaker)),
    );
  }
}
