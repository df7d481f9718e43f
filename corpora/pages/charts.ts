// Charts as inline SVG and HTML, coloured by the page's style sheet.
import { type Content, html, type Markup } from './html.js';

/** A value, with the ends of its interval where it has one. */
export interface Spread {
  value: number;
  low?: number | null;
  high?: number | null;
}

export interface Point extends Spread {
  x: number;
  /** Shown on hover. */
  label: string;
  /** Of the dot, from 0 to 1. */
  size?: number;
}

interface Axis {
  title: string;
  format(value: number): string;
  /** Values that it must show, besides the points. */
  include?: number[];
  whole?: boolean;
}

export interface Plot {
  x: Axis;
  y: Axis;
  points: Point[];
  /** A dashed line to compare with, from edge to edge. */
  guide?: { label: string; at(x: number): number };
}

interface Scale {
  from: number;
  to: number;
  ticks: number[];
  /** From 0 to 1. */
  place(value: number): number;
}

const TICKS = 6;

/** The narrowest scale with round ticks that holds all the values. */
function scaleOver(values: readonly number[], whole = false): Scale {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const margin = least === most ? 1 : 0;
  const rough = Math.max((most - least + 2 * margin) / TICKS, whole ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((round) => round * power >= rough) ?? 10);
  const first = Math.floor((least - margin) / step + 1e-9);
  const last = Math.ceil((most + margin) / step - 1e-9);
  const [from, to] = [first * step, last * step];
  const ticks = Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
  return { from, to, ticks, place: (value) => (value - from) / (to - from) };
}

const endsOf = ({ value, low, high }: Spread): number[] => [low ?? value, value, high ?? value];

const BOX = { width: 440, height: 290, left: 52, right: 424, top: 12, bottom: 244 };

/** Points joined by a line, with a whisker for each interval. */
export function plot({ x, y, points, guide }: Plot): Markup {
  const across = scaleOver([...points.map((point) => point.x), ...(x.include ?? [])], x.whole);
  const guided = guide ? [guide.at(across.from), guide.at(across.to)] : [];
  const up = scaleOver([...points.flatMap(endsOf), ...guided, ...(y.include ?? [])], y.whole);
  const { width, height, left, right, top, bottom } = BOX;
  const toX = (value: number) => Math.round(10 * (left + across.place(value) * (right - left))) / 10;
  const toY = (value: number) => Math.round(10 * (bottom - up.place(value) * (bottom - top))) / 10;
  const dot = (point: Point): Markup => {
    const [low, value, high] = endsOf(point).map(toY);
    const whisker = low !== high && html`<path class="whisker" d="M${toX(point.x)} ${low}V${high}"/>`;
    const radius = point.size === undefined ? 3.5 : 2.5 + 5 * Math.sqrt(point.size);
    return html`<g><title>${point.label}</title>${whisker}<circle cx="${toX(point.x)}" cy="${value}" r="${radius.toFixed(1)}"/></g>`;
  };
  const parts: Content[] = [
    up.ticks.map((tick) => html`<path class="grid" d="M${left} ${toY(tick)}H${right}"/>`),
    up.ticks.map((tick) => html`<text x="${left - 8}" y="${toY(tick) + 4}" text-anchor="end">${y.format(tick)}</text>`),
    across.ticks.map((tick) => html`<text x="${toX(tick)}" y="${bottom + 18}">${x.format(tick)}</text>`),
    html`<text x="${(left + right) / 2}" y="${height - 6}">${x.title}</text>`,
    html`<text transform="translate(10 ${(top + bottom) / 2}) rotate(-90)">${y.title}</text>`,
    guide && html`<path class="guide" d="M${left} ${toY(guided[0])}L${right} ${toY(guided[1])}"/>`,
    html`<polyline points="${points.map((point) => `${toX(point.x)},${toY(point.value)} `)}"/>`,
    points.map(dot),
  ];
  const key = guide && html`<p class="key">${guide.label}</p>`;
  return html`<svg class="plot" viewBox="0 0 ${width} ${height}" text-anchor="middle" role="img" aria-label="${y.title} by ${x.title}">${parts}</svg>${key}`;
}

/**
 * For the cells of one table column: a dot on its interval for each value, all on one scale. Against a `mark`, those
 * whose interval holds it are drawn faint.
 */
export function intervalBars(spreads: readonly Spread[], mark?: number): Markup[] {
  if (spreads.length === 0) return [];
  const { place } = scaleOver([...spreads.flatMap(endsOf), ...(mark === undefined ? [] : [mark])]);
  const at = (value: number) => `${(100 * place(value)).toFixed(1)}%`;
  const rule = mark !== undefined && html`<line class="guide" x1="${at(mark)}" x2="${at(mark)}" y2="100%"/>`;
  return spreads.map((spread) => {
    const [low, value, high] = endsOf(spread);
    const unsure = mark !== undefined && (spread.low == null || (low <= mark && mark <= high));
    return html`<svg class="interval${unsure && ' unsure'}" aria-hidden="true">${rule}<line class="whisker" x1="${at(low)}" x2="${at(high)}" y1="50%" y2="50%"/><circle cx="${at(value)}" cy="50%" r="4.5"/></svg>`;
  });
}
