import { type Anchor, type Band, bandAlong, bandAround } from './band.js';
import { type Bead, isMatched } from './bead.js';
import { type BeadScore, bestPath, type Shape } from './best-path.js';

const FIRST_RADIUS = 4;
const MAX_RADIUS = 512;
const MAX_OPEN_GAP = 50;
const MAX_DETOUR = 16;
/** A path this near the band's edge was probably held back by it. */
const EDGE = 2;
/** Fewer pairs than this between two skips may be chance ones, which smear a cut. */
const SURE_RUN = 6;
const MAX_DOUBTFUL_GAP = 30;

/** The best path near `anchors`, some of which may be wrong. Wherever it meets the edge of its band, the band is widened. */
export function searchFromAnchors(
  anchors: readonly Anchor[],
  aLength: number,
  bLength: number,
  shapes: readonly Shape[],
  score: BeadScore,
): Bead[] {
  let band = bandAround(withoutDetours(anchors, aLength, bLength), aLength, bLength, FIRST_RADIUS, MAX_OPEN_GAP);
  for (let radius = 8 * FIRST_RADIUS; ; radius *= 2) {
    const beads = bestPath(band, shapes, score);
    const { from, to } = band;
    const held = beads.filter(
      ({ a, b }) => (from[a] > 0 && b - from[a] < EDGE) || (to[a] < bLength && to[a] - b < EDGE),
    );
    if (held.length === 0 || radius > MAX_RADIUS) return beads;
    band = widenNear(held, beads, radius);
  }
}

/** Where to look again: within `radius` of a path, and anywhere between the ends of a stretch that skips break up. */
export function bandToRealign(path: readonly Bead[], radius: number): Band {
  const corners: Anchor[] = [[0, 0]];
  let [sure, run] = [0, 0];
  const settle = (next: number, a: number, b: number) => {
    const [a0, b0] = corners[corners.length - 1];
    const isOpen = Math.min(a - a0, b - b0) <= MAX_DOUBTFUL_GAP;
    if (!isOpen) for (; sure < next; sure++) corners.push([path[sure].a, path[sure].b]);
    corners.push([a, b]);
    sure = next + 1;
  };
  path.forEach((bead, i) => {
    run = isMatched(bead) ? run + 1 : 0;
    if (run >= SURE_RUN) for (let k = Math.max(sure, i + 1 - run); k <= i; k++) settle(k, path[k].a, path[k].b);
  });
  const { aEnd = 0, bEnd = 0 } = path.at(-1) ?? {};
  settle(path.length, aEnd, bEnd);
  return bandAround(corners, aEnd, bEnd, radius, MAX_DOUBTFUL_GAP);
}

/** A word that two far-apart sentences share by chance makes an anchor that the path must leave its course for. */
function withoutDetours(anchors: readonly Anchor[], aLength: number, bLength: number): Anchor[] {
  const drift = ([a, b]: Anchor) => b - (a * bLength) / aLength;
  const drifts = [0, ...anchors.map(drift), 0];
  return anchors.filter((_, i) => {
    const [before, own, after] = drifts.slice(i, i + 3);
    return Math.min(Math.abs(own - before), Math.abs(own - after)) <= MAX_DETOUR;
  });
}

function widenNear(held: readonly Bead[], path: readonly Bead[], radius: number): Band {
  const band = bandAlong(path, 2 * FIRST_RADIUS);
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
