// The whole film at a glance: a lane for each main speaker, and marks for doubts, corrections and matches.

import { count } from '../../wording.js';
import type { PageLine } from '../page-data.js';
import type { PageTurn } from './corrections.js';
import { clock, fill, h, svg, tint } from './dom.js';
import type { Review } from './review.js';

const MOST_LANES = 5;
const ROUND_SECONDS = [5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200];
const ROUND_LINES = [5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000];
const MOST_TICKS = 7;

type Extent = [from: number, to: number];

/** In seconds. A line without times stands where the one before it ended. */
function extentsInTime(lines: readonly PageLine[]): Extent[] {
  let now = 0;
  return lines.map(({ start, end }) => {
    const from = start ?? now;
    now = Math.max(from, end ?? from);
    return [from, now];
  });
}

export class Timeline {
  readonly element = h('div', { className: 'timeline', ariaHidden: 'true' });
  private readonly names = h('div', 'lane-names');
  private readonly lanes = h('div', 'lanes');
  private readonly window = h('div', 'window');
  private readonly cursor = h('div', 'cursor');
  private readonly extents: Extent[];
  private readonly length: number;
  private matches: readonly number[] = [];

  constructor(private readonly review: Review) {
    const { lines } = review.data;
    const timed = 2 * lines.filter(({ start }) => start !== null).length > lines.length;
    this.extents = timed ? extentsInTime(lines) : lines.map((_, i) => [i, i + 1]);
    this.length = this.extents.reduce((most, [, to]) => Math.max(most, to), 1);
    const track = h('div', 'track', this.lanes, this.window, this.cursor, this.axis(timed));
    track.onpointerdown = (event) => {
      event.preventDefault();
      track.setPointerCapture(event.pointerId);
      this.seek(event, track);
    };
    track.onpointermove = (event) => track.hasPointerCapture(event.pointerId) && this.seek(event, track);
    fill(this.element, this.names, track);
    review.on('edit', () => this.render());
    review.on('select', () => {
      this.cursor.style.left = this.share(this.extents[review.selected][0]);
    });
  }

  showMatches(matches: readonly number[]): void {
    this.matches = matches;
    this.render();
  }

  showVisible(first: number, last: number): void {
    const [from, to] = [this.extents[first][0], this.extents[last][1]];
    Object.assign(this.window.style, { left: this.share(from), width: this.share(Math.max(0, to - from)) });
  }

  private share = (position: number): string => `${(100 * position) / this.length}%`;

  private seek({ clientX }: PointerEvent, track: HTMLElement): void {
    const { left, width } = track.getBoundingClientRect();
    const position = ((clientX - left) / width) * this.length;
    const distances = this.extents.map(([from, to]) => Math.max(from - position, position - to));
    this.review.select(distances.reduce((best, distance, i) => (distance < distances[best] ? i : best), 0));
  }

  private axis(timed: boolean): HTMLElement {
    const least = this.length / MOST_TICKS;
    const step = (timed ? ROUND_SECONDS : ROUND_LINES).find((round) => round >= least) ?? Math.ceil(least);
    const ticks = Array.from({ length: Math.ceil((0.95 * this.length) / step) }, (_, n) => {
      const tick = h('span', {}, timed ? clock(n * step) : n === 0 ? 'line 1' : count(n * step));
      tick.style.left = this.share(n * step);
      return tick;
    });
    return h('div', 'axis', ...ticks);
  }

  private render(): void {
    const { cast, corrections, data, doubtful } = this.review;
    const extentOf = ({ first, end }: PageTurn): Extent => [this.extents[first][0], this.extents[end - 1][1]];
    const main = cast.speakers.slice(0, MOST_LANES);
    const others = corrections.turns.filter(({ speaker }) => !main.some(({ name }) => name === speaker));
    const lanes = main.map(({ name, turns }) => this.lane(name, cast.hueOf(name), this.bars(turns.map(extentOf))));
    if (others.length > 0)
      lanes.push(this.lane(main.length > 0 ? 'others' : 'speech', undefined, this.bars(others.map(extentOf))));

    const lines = [...data.lines.keys()];
    const ticks = (kind: string, at: readonly number[]) =>
      svg('path', { class: `ticks ${kind}`, d: at.map((i) => `M${this.x(this.extents[i][0])} 0v1`).join('') });
    const starts = lines.filter((i) => corrections.lines[i].starts);
    if (data.unit === 'thread') lanes.push(this.lane('threads', undefined, ticks('starts', starts)));
    const flipped = lines.filter(corrections.isFlipped);
    lanes.push(this.lane('doubtful', undefined, ticks('doubtful', doubtful), ticks('flipped', flipped)));
    fill(this.names, ...lanes.map(({ name }) => name));
    fill(
      this.lanes,
      ...lanes.map(({ canvas }) => canvas),
      this.lane('', undefined, ticks('found', this.matches)).canvas,
    );
  }

  private x = (position: number): string => ((1000 * position) / this.length).toFixed(2);

  private bars(extents: readonly Extent[]): SVGElement {
    // A short gap keeps two turns in a row apart, and the stroke keeps the shortest in sight.
    const bar = ([from, to]: Extent) =>
      `M${this.x(from)} 0H${this.x(Math.max(from, to - this.length / 500))}V1H${this.x(from)}Z`;
    return svg('path', { class: 'bars', d: extents.map(bar).join('') });
  }

  private lane(label: string, hue: number | undefined, ...shapes: SVGElement[]) {
    const canvas = tint(svg('svg', { viewBox: '0 0 1000 1', preserveAspectRatio: 'none' }), hue);
    canvas.append(...shapes);
    return { name: tint(h('bdi', {}, label), hue), canvas };
  }
}
