import { count, percent, plural } from '../../wording.js';
import { button, fill, h } from './dom.js';
import type { Review } from './review.js';

/** The document's counts. */
export function summary(review: Review): HTMLElement {
  const line = h('p', 'summary');
  review.on('edit', () => {
    const { data, corrections } = review;
    const units = corrections.lines.filter(({ starts }) => starts).length;
    const scenes = data.unit === 'thread' && plural(data.scenes.length, 'scene');
    const parts = [plural(units, data.unit), scenes, plural(data.lines.length, 'sentence'), data.model];
    fill(line, parts.filter(Boolean).join(' · '));
  });
  return line;
}

/** Steps through the doubtful boundaries, and sets what counts as one. */
export function doubts(review: Review): HTMLElement {
  const tally = h('span', 'tally');
  const step = (label: string, title: string, direction: 1 | -1) =>
    h('button', { title, ariaLabel: title, onclick: () => review.step(review.doubtful, direction) }, label);
  const options = [0.55, 0.6, 0.65, 0.7, 0.8, 0.9].map((value) =>
    h('option', { value: String(value), selected: value === review.threshold }, `under ${percent(value)} sure`),
  );
  const threshold = h('select', { ariaLabel: 'What counts as doubtful' }, ...options);
  threshold.onchange = () =>
    review.edit(() => {
      review.threshold = Number(threshold.value);
    });
  review.on('edit', () => fill(tally, `${count(review.doubtful.length)} doubtful`));
  return h('div', 'doubts', tally, threshold, step('↑', 'Previous doubt', -1), step('↓', 'Next doubt', 1));
}

export function undoAndSave(review: Review, save: () => void): HTMLElement {
  const undo = button('Undo', '', () => review.edit((corrections) => corrections.undo()));
  const saver = button('Save', '', save);
  saver.title = 'Save the corrections as a labelled file (Ctrl+S)';
  review.on('select', () => {
    undo.disabled = !review.corrections.canUndo;
    saver.classList.toggle('primary', review.corrections.unsaved);
  });
  return h('div', 'saving', undo, saver);
}
