// The script of a conversation page. It finds its documents in the page's JSON elements.
import type { PageData } from '../page-data.js';
import { fill, h } from './dom.js';
import { handleKey } from './keys.js';
import { Review } from './review.js';
import { Viewer } from './viewer.js';

const documents = [...document.querySelectorAll('script[type="application/json"]')]
  .map((element): PageData => JSON.parse(element.textContent))
  .filter(({ lines }) => lines.length > 0);
const titleOf = (data: PageData): string => (data.unit === 'thread' && data.title) || data.name;

const viewers = new Map<number, Viewer>();
const chooser = h('select', { ariaLabel: 'Document' }, ...documents.map((data) => h('option', {}, titleOf(data))));

function show(index: number): void {
  const viewer = viewers.get(index) ?? new Viewer(new Review(documents[index]));
  viewers.set(index, viewer);
  document.title = `${titleOf(documents[index])} · subturn`;
  fill(viewer.heading, documents.length > 1 ? chooser : h('bdi', {}, titleOf(documents[index])));
  fill(document.body, viewer.element);
  window.onkeydown = (event) => handleKey(event, viewer);
  window.onscroll = () => viewer.showPlace();
}

chooser.onchange = () => {
  show(chooser.selectedIndex);
  scrollTo(0, 0);
};
window.onbeforeunload = (event) => {
  if ([...viewers.values()].some(({ review }) => review.corrections.unsaved)) event.preventDefault();
};
if (documents.length > 0) show(0);
else fill(document.body, h('p', 'empty', 'Nothing is spoken in this file.'));
