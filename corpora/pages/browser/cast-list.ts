import { count, percent } from '../../wording.js';
import { fill, h, tint } from './dom.js';
import type { Review } from './review.js';

/** The speakers with their turns. A click goes to a speaker's next turn. */
export function castList(review: Review): HTMLElement {
  const card = h('section', 'card cast');
  review.on('edit', () => {
    const { speakers } = review.cast;
    const most = Math.max(...speakers.map(({ turns }) => turns.length));
    const rows = speakers.map(({ name, turns }, place) => {
      const bar = h('i');
      bar.style.width = percent(turns.length / most);
      const firstLines = turns.map(({ first }) => first);
      const row = h(
        'button',
        { onclick: () => review.step(firstLines, 1) },
        h('kbd', {}, place < 9 && String(place + 1)),
        h('bdi', {}, name),
        h('span', 'scale', bar),
        count(turns.length),
      );
      return tint(row, review.cast.hueOf(name));
    });
    card.hidden = speakers.length === 0;
    fill(card, h('h3', {}, 'Speakers', h('span', {}, 'turns')), h('div', {}, ...rows));
  });
  return card;
}
