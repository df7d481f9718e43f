// The frame and the parts of a page of figures. Such a page has no script.
import { reportStyle } from './assets.js';
import { type Content, html, type Markup, pageHead } from './html.js';

export const reportPage = (title: string, body: Content): string =>
  pageHead(`${title} · subturn`, reportStyle) + html`<main><h1>${title}</h1>${body}</main>\n`.source;

export const section = (title: string, lead: string, ...body: Content[]): Markup =>
  html`<section><h2><bdi>${title}</bdi></h2><p class="lead">${lead}</p><div class="cards">${body}</div></section>\n`;

export const notice = (text: string): Markup => html`<p class="notice">${text}</p>`;

/** A `wide` card has a row to itself. */
export const card = (title: string, caption: string, body: Content, width: 'wide' | 'half' = 'wide'): Markup =>
  html`<figure class="card ${width}"><figcaption><h3><bdi>${title}</bdi></h3><p>${caption}</p></figcaption>${body}</figure>\n`;

export const tiles = (...figures: [value: string, label: string][]): Markup =>
  html`<div class="tiles wide">${figures.map(([value, label]) => html`<p class="card"><b>${value}</b>${label}</p>`)}</div>`;

/** The first cell of each row names it. */
export const table = (columns: readonly string[], rows: readonly Content[][]): Markup =>
  html`<div class="scrolls" tabindex="0"><table><thead><tr>${columns.map((name) => html`<th>${name}</th>`)}</tr></thead><tbody>${rows.map(
    ([name, ...cells]) => html`<tr><th><bdi>${name}</bdi></th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`,
  )}</tbody></table></div>`;
