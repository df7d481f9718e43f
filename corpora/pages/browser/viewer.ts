import { countWhile } from '../../bisect.js';
import { replyArcs } from './arcs.js';
import { castList } from './cast-list.js';
import { fill, h } from './dom.js';
import { Inspector } from './inspector.js';
import { type Commands, keyList } from './keys.js';
import type { Review } from './review.js';
import { savedFile } from './saved-file.js';
import { Search } from './search.js';
import { Timeline } from './timeline.js';
import { doubts, summary, undoAndSave } from './toolbar.js';
import { Transcript } from './transcript.js';

/** Puts the parts of one document's page together. */
export class Viewer implements Commands {
  readonly element: HTMLElement;
  /** Holds the document's name. */
  readonly heading = h('h1');
  private readonly header: HTMLElement;
  private readonly transcript: Transcript;
  private readonly inspector: Inspector;
  private readonly timeline: Timeline;
  private readonly finder: Search;
  private readonly toast = h('div', { className: 'toast', role: 'status' });

  constructor(readonly review: Review) {
    const { unit } = review.data;
    this.transcript = new Transcript(review, this.askName);
    this.inspector = new Inspector(review, this.leave);
    this.timeline = new Timeline(review);
    this.finder = new Search(review, this.transcript.texts, (matches) => this.timeline.showMatches(matches));
    const title = h('div', 'title', this.heading, summary(review));
    const bar = h('div', 'bar', title, this.finder.element, doubts(review), undoAndSave(review, this.save));
    this.header = h('header', {}, bar, this.timeline.element);
    const arcs = unit === 'thread' && replyArcs(review, this.transcript);
    const main = h('main', { dir: this.transcript.element.dir }, this.transcript.element, arcs);
    const side = h('aside', {}, this.inspector.element, castList(review), keyList(review));
    this.element = h('div', `viewer ${unit}s`, this.header, h('div', 'columns', main, side), this.toast);
    // The header and, on a narrow screen, the panel cover the conversation: scrolling must allow for them.
    const observer = new ResizeObserver(() => {
      if (!this.element.isConnected) return;
      const { style } = document.documentElement;
      const covers = getComputedStyle(side).position === 'fixed';
      side.style.setProperty('--header', `${this.header.offsetHeight}px`);
      style.scrollPaddingBlock = `${this.header.offsetHeight + 40}px ${(covers ? side.offsetHeight : 0) + 40}px`;
      this.showPlace();
    });
    for (const part of [this.header, side]) observer.observe(part);
  }

  search = (): void => {
    this.finder.input.focus();
    this.finder.input.select();
  };

  askName = (): void => this.inspector.askName();

  leave = (): void => {
    this.review.select(this.review.selected);
    this.transcript.focus();
  };

  save = (): void => {
    const { corrections, selected } = this.review;
    const file = savedFile(corrections);
    if (file) {
      const href = URL.createObjectURL(new Blob([file.text]));
      h('a', { href, download: file.name }).click();
      corrections.markSaved();
      this.review.select(selected);
    }
    const message = file
      ? `Saved ${file.name}, with labels for ${file.extent}. Only what is checked gets a label.`
      : 'Nothing to save yet: flip or confirm a boundary first.';
    fill(this.toast, h('p', {}, message));
  };

  /** Marks on the timeline what is on the screen. */
  showPlace(): void {
    const { rows } = this.transcript;
    const rowsAbove = (y: number) => countWhile(rows, (row) => row.getBoundingClientRect().bottom < y);
    const rowAt = (y: number) => Math.min(rows.length - 1, rowsAbove(y));
    this.timeline.showVisible(rowAt(this.header.offsetHeight), rowAt(innerHeight));
  }
}
