// The panel about the selected line: why the model decided so, and the means to overrule it.
import type { Reason } from '../../dialogue.js';
import { percent, signed } from '../../wording.js';
import { button, type Child, fill, h } from './dom.js';
import type { Review } from './review.js';

function reasonList(reasons: readonly Reason[]): HTMLElement {
  const largest = Math.max(0.5, ...reasons.map(({ weight }) => Math.abs(weight)));
  const items = reasons.map(({ feature, weight }) => {
    const bar = h('i');
    bar.style.width = percent(Math.abs(weight) / largest / 2);
    const figure = h('span', 'weight', signed(weight, 2), h('span', 'scale', bar));
    return h('li', weight < 0 ? 'against' : 'for', h('span', {}, feature), figure);
  });
  return h('ul', {}, ...items);
}

export class Inspector {
  private readonly boundary = h('section', 'boundary');
  private readonly name = h('input', { placeholder: 'Who speaks?', ariaLabel: 'Speaker', dir: 'auto' });
  private readonly known = h('datalist', { id: 'speakers' });
  private readonly everywhere = h(
    'button',
    { type: 'button', title: 'Rename this speaker in every turn' },
    'Rename all',
  );
  private readonly form = h('form', {}, this.name, this.known, h('button', {}, 'Name'), this.everywhere);
  private readonly reasons = h('section', 'reasons');
  // The reasons come last, so that their changing height moves no button.
  readonly element = h('div', 'card inspector', this.boundary, this.form, this.reasons);

  constructor(
    private readonly review: Review,
    onNamed: () => void,
  ) {
    this.name.setAttribute('list', this.known.id);
    const typed = () => this.name.value.trim().replace(/\s+/g, ' ');
    this.form.onsubmit = (event) => {
      event.preventDefault();
      review.edit((corrections, i) => corrections.name(i, review.cast.spelling(typed()) || null));
      onNamed();
    };
    this.everywhere.onclick = () => {
      const { speaker } = review.corrections.turnOf[review.selected];
      if (speaker && typed()) review.edit((corrections) => corrections.rename(speaker, typed()));
    };
    review.on('edit', () => fill(this.known, ...review.cast.speakers.map(({ name }) => h('option', { value: name }))));
    review.on('select', () => this.render());
  }

  askName(): void {
    this.name.focus();
    this.name.select();
  }

  private render(): void {
    const { corrections, selected, data } = this.review;
    const { speaker } = corrections.turnOf[selected];
    this.name.value = speaker ?? '';
    this.everywhere.hidden = speaker === null;
    const { given, reasons } = data.lines[selected];
    this.reasons.hidden = given || reasons.length === 0;
    fill(this.reasons, h('h3', {}, 'What weighed most', h('span', {}, 'same · new')), reasonList(reasons));
    if (corrections.hasBoundary(selected)) fill(this.boundary, ...this.verdict(), this.actions());
    else fill(this.boundary, h('h2', {}, 'First line'), h('p', {}, `A ${data.unit} always starts here.`));
  }

  private verdict(): Child[] {
    const { corrections, selected: i, data } = this.review;
    const { probability, given } = data.lines[i];
    const { starts } = corrections.lines[i];
    const state = this.review.stateOf(i);
    const title = h(
      'h2',
      {},
      `${starts ? 'New' : 'Same'} ${data.unit}`,
      state !== 'sure' && h('span', `tag ${state}`, state),
    );
    if (given) return [title, h('p', {}, 'The script or the file’s own marks decide this boundary.')];
    const needle = h('i');
    needle.style.left = percent(probability, 1);
    const parent = data.unit === 'thread' && !starts && data.lines[corrections.parentOf(i)];
    return [
      title,
      h('p', 'probability', h('b', {}, percent(probability)), ` likely that a ${data.unit} starts here`),
      h('div', 'meter', needle),
      parent && h('p', 'parent', 'Follows ', h('q', { dir: 'auto' }, parent.text)),
    ];
  }

  private actions(): HTMLElement {
    const { review } = this;
    const { starts, checked } = review.corrections.lines[review.selected];
    const isThreads = review.data.unit === 'thread';
    if (review.choosingParent)
      return h('div', 'actions', h('p', {}, 'Click the earlier line that this one replies to.'));
    return h(
      'div',
      'actions',
      button(starts ? 'Join' : 'Split', 'F', () => review.edit((corrections, i) => corrections.flip(i))),
      button(isThreads ? 'Confirm scene' : 'Confirm', 'C', () => review.edit((all, i) => all.confirm(i)), checked),
      isThreads && button('Replies to…', 'R', () => review.select(review.selected, true)),
      button('Confirm all above', 'A', () => review.edit((corrections, i) => corrections.confirmDownTo(i))),
    );
  }
}
