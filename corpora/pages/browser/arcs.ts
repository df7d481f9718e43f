import { hueAt } from './cast.js';
import { fragment, svg, tint } from './dom.js';
import type { Review } from './review.js';
import type { Transcript } from './transcript.js';

const WIDTH = 64;
const SPINE = WIDTH - 8;
/** From the top of a row to the middle of its first line. */
const HALF_LINE = 14;
const THREAD_HUES = 6;

/** Beside the lines, an arc from each to the one that it replies to. A ring starts a thread. */
export function replyArcs(review: Review, { element, rows }: Transcript): SVGElement {
  const canvas = svg('svg', { class: 'arcs', 'aria-hidden': 'true' });
  let arcs: SVGElement[] = [];

  function highlight(): void {
    canvas.querySelector('.selected')?.classList.remove('selected');
    arcs[review.selected]?.classList.add('selected');
  }

  function draw(): void {
    const { corrections } = review;
    const { top, height } = element.getBoundingClientRect();
    const ys = rows.map((row) => Math.round(row.getBoundingClientRect().top - top + HALF_LINE));
    arcs = ys.map((y, i) => {
      const parent = corrections.parentOf(i);
      const group = tint(svg('g', {}), hueAt(corrections.threads[i] % THREAD_HUES));
      if (parent !== i) {
        const x = SPINE - Math.min(WIDTH + 4, 3.2 * Math.sqrt(Math.abs(y - ys[parent])));
        group.append(svg('path', { d: `M${SPINE} ${ys[parent]}C${x} ${ys[parent]} ${x} ${y} ${SPINE} ${y}` }));
      }
      group.append(svg('circle', { cx: SPINE, cy: y, r: parent === i ? 5.5 : 3, class: parent === i ? 'start' : '' }));
      return group;
    });
    canvas.setAttribute('viewBox', `0 0 ${WIDTH} ${height}`);
    canvas.setAttribute('preserveAspectRatio', 'none');
    // Backwards, so that a line's dot lies over the arcs that lead to it.
    canvas.replaceChildren(fragment(arcs.toReversed()));
    highlight();
  }

  new ResizeObserver(draw).observe(element);
  review.addEventListener('edit', draw);
  review.addEventListener('select', highlight);
  return canvas;
}
