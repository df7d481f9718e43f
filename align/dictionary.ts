import { invert, type NumberedText, sizeOf } from './numbered-text.js';

/** A stem of each text, taken to translate each other. */
export interface Entry {
  a: number;
  b: number;
  /** For each side, the probability that the stem brings the other into its translation. */
  aReliability: number;
  bReliability: number;
}

/** The log-likelihood ratio that two stems must reach to be paired. */
const MIN_ASSOCIATION = 7;
/** What being spelt alike adds to it. */
const ALIKE_BONUS = 8;
export const ALIKE_RELIABILITY = 0.6;
const MAX_RELIABILITY = 0.9;
const PRIOR_WEIGHT = 2;
/** Stems that meet in less than this share of their beads are not worth testing. */
const MIN_OVERLAP = 0.1;
/** Longer beads say little of any one pair of words, and cost their square. */
const MAX_BEAD_STEMS = 150;
/** So many beads tell enough of a common stem. */
const MAX_BEADS_A_STEM = 200;

/**
 * Pairs stems one to one by competitive linking (Melamed 2000): the most strongly associated first.
 * Sentence `i` of `a` translates sentence `i` of `b`, and holds no stem twice. `alike` gives each stem of `a` the stem of `b` that is spelt like it, or -1.
 */
export function learnDictionary(a: NumberedText, b: NumberedText, alike: Int32Array, bStems: number): Entry[] {
  const beads = a.starts.length - 1;
  const aPlaces = invert(a, alike.length);
  const bPlaces = invert(b, bStems);
  const together = new Int32Array(bStems);
  const met = new Int32Array(bStems);
  const candidates: (Entry & { strength: number })[] = [];

  for (let x = 0; x < alike.length; x++) {
    const aCount = sizeOf(aPlaces, x);
    if (aCount < 2 && alike[x] < 0) continue;
    const sampled = Math.min(aCount, MAX_BEADS_A_STEM);
    let metCount = 0;
    for (let k = 0; k < sampled; k++) {
      const bead = aPlaces.items[aPlaces.starts[x] + Math.floor((k * aCount) / sampled)];
      const end = Math.min(b.starts[bead + 1], b.starts[bead] + MAX_BEAD_STEMS);
      for (let at = b.starts[bead]; at < end; at++) if (together[b.items[at]]++ === 0) met[metCount++] = b.items[at];
    }
    if (alike[x] >= 0 && together[alike[x]] === 0) met[metCount++] = alike[x];
    for (let k = 0; k < metCount; k++) {
      const y = met[k];
      const seen = together[y];
      together[y] = 0;
      const isAlike = y === alike[x];
      if (seen < 2 && !isAlike) continue;
      const bCount = sizeOf(bPlaces, y);
      const both = Math.min(bCount, sampled < aCount ? Math.round((seen * aCount) / sampled) : seen);
      if (!isAlike && both < MIN_OVERLAP * (aCount + bCount)) continue;
      const strength = association(both, aCount, bCount, beads) + (isAlike ? ALIKE_BONUS : 0);
      if (strength < MIN_ASSOCIATION) continue;
      const prior = isAlike ? ALIKE_RELIABILITY : 0;
      candidates.push({
        a: x,
        b: y,
        aReliability: reliability(both, aCount, bCount / (beads + 1), prior),
        bReliability: reliability(both, bCount, aCount / (beads + 1), prior),
        strength,
      });
    }
  }

  const aTaken = new Uint8Array(alike.length);
  const bTaken = new Uint8Array(bStems);
  return candidates
    .sort((p, q) => q.strength - p.strength)
    .filter(({ a, b }) => {
      if (aTaken[a] || bTaken[b]) return false;
      aTaken[a] = bTaken[b] = 1;
      return true;
    });
}

const SMALL_X_LOG_X = Float64Array.from({ length: 1024 }, (_, x) => x * Math.log(x || 1));

/** Nearly all counts are small. */
const xLogX = (x: number): number => (x < SMALL_X_LOG_X.length ? SMALL_X_LOG_X[Math.max(0, x)] : x * Math.log(x));

/** Dunning's log-likelihood ratio, and zero for stems that meet less often than chance. */
function association(both: number, aCount: number, bCount: number, total: number): number {
  if (both * total <= aCount * bCount) return 0;
  const cells = xLogX(both) + xLogX(aCount - both) + xLogX(bCount - both) + xLogX(total - aCount - bCount + both);
  return cells + xLogX(total) - xLogX(aCount) - xLogX(total - aCount) - xLogX(bCount) - xLogX(total - bCount);
}

/** The share of meetings beyond chance, drawn towards `prior` where there are few. */
function reliability(both: number, count: number, chance: number, prior: number): number {
  return Math.min(
    MAX_RELIABILITY,
    (Math.max(0, both - count * chance) + PRIOR_WEIGHT * prior) / (count * (1 - chance) + PRIOR_WEIGHT),
  );
}
