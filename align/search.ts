import { type Anchor, type Band, bandAlong, bandAround } from './band.js';
import type { Bead } from './bead.js';
import { type BeadScore, bestPath, type Shape } from './best-path.js';

const FIRST_RADIUS = 8;
const MAX_RADIUS = 512;
const MAX_OPEN_GAP = 50;
/** A path this near the band's edge was probably held back by it. */
const EDGE = 2;

/** The best path near `anchors`, some of which may be wrong. Wherever it meets the edge of its band, the band is widened. */
export function searchFromAnchors(
  anchors: readonly Anchor[],
  aLength: number,
  bLength: number,
  shapes: readonly Shape[],
  score: BeadScore,
): Bead[] {
  let band = bandAround(withoutDetours(anchors, aLength, bLength), aLength, bLength, FIRST_RADIUS, MAX_OPEN_GAP);
  for (let radius = 4 * FIRST_RADIUS; ; radius *= 2) {
    const beads = bestPath(band, shapes, score);
    const { from, to } = band;
    const held = beads.filter(
      ({ a, b }) => (from[a] > 0 && b - from[a] < EDGE) || (to[a] < bLength && to[a] - b < EDGE),
    );
    if (held.length === 0 || radius > MAX_RADIUS) return beads;
    band = widenNear(held, beads, radius);
  }
}

/** A word that two far-apart sentences share by chance makes an anchor that the path must leave its course for. */
function withoutDetours(anchors: readonly Anchor[], aLength: number, bLength: number): Anchor[] {
  const drift = ([a, b]: Anchor) => b - (a * bLength) / aLength;
  const drifts = [0, ...anchors.map(drift), 0];
  return anchors.filter((_, i) => {
    const [before, own, after] = drifts.slice(i, i + 3);
    return Math.min(Math.abs(own - before), Math.abs(own - after)) <= 2 * FIRST_RADIUS;
  });
}

function widenNear(held: readonly Bead[], path: readonly Bead[], radius: number): Band {
  const band = bandAlong(path, FIRST_RADIUS);
  const wide = bandAlong(path, radius);
  let row = 0;
  for (const { a } of held) {
    for (row = Math.max(row, a - 4 * radius); row < Math.min(band.from.length, a + 4 * radius); row++) {
      band.from[row] = wide.from[row];
      band.to[row] = wide.to[row];
    }
  }
  return band;
}
