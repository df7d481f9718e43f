// The metrics of Chang, Chen & Bamman's Appendix A. No thread crosses a scene, so each is a function of sums over scenes.
import { type Parents, threadsOf } from '../../corpora/threads/drama.js';
import { heaviestMatching } from './matching.js';

const emptyTally = () => ({
  lines: 0,
  rightLinks: 0,
  goldThreads: 0,
  foundThreads: 0,
  exactThreads: 0,
  /** Pairs of lines in one gold thread, in one found thread, and in both. */
  goldPairs: 0,
  foundPairs: 0,
  sharedPairs: 0,
  /** The variation of information in bits, times the lines. */
  variation: 0,
  /** Each gold thread's best F1, times its lines. */
  shen: 0,
  matchedLines: 0,
});

export type Tally = ReturnType<typeof emptyTally>;

const pairs = (n: number): number => (n * (n - 1)) / 2;
/** A ratio whose denominator is zero only when there was nothing to get wrong. */
const ratio = (part: number, whole: number): number => (whole === 0 ? 1 : part / whole);

export function tallyScene(gold: Parents, found: Parents): Tally {
  const tally = emptyTally();
  const [goldThreads, foundThreads] = [threadsOf(gold), threadsOf(found)];
  const [goldSizes, foundSizes]: number[][] = [[], []];
  const overlaps: Map<number, number>[] = [];
  goldThreads.forEach((g, i) => {
    const f = foundThreads[i];
    goldSizes[g] = (goldSizes[g] ?? 0) + 1;
    foundSizes[f] = (foundSizes[f] ?? 0) + 1;
    overlaps[g] ??= new Map();
    overlaps[g].set(f, (overlaps[g].get(f) ?? 0) + 1);
    tally.rightLinks += Number(gold[i] === found[i]);
  });
  goldSizes.forEach((size, g) => {
    let bestF1 = 0;
    for (const [f, shared] of overlaps[g]) {
      tally.sharedPairs += pairs(shared);
      tally.variation += shared * Math.log2((size * foundSizes[f]) / shared ** 2);
      tally.exactThreads += Number(shared === size && shared === foundSizes[f]);
      bestF1 = Math.max(bestF1, (2 * shared) / (size + foundSizes[f]));
    }
    tally.shen += size * bestF1;
    tally.goldPairs += pairs(size);
  });
  for (const size of foundSizes) tally.foundPairs += pairs(size);
  return {
    ...tally,
    lines: gold.length,
    goldThreads: goldSizes.length,
    foundThreads: foundSizes.length,
    matchedLines: heaviestMatching(overlaps),
  };
}

export function pool(tallies: readonly Tally[]): Tally {
  const total = emptyTally();
  for (const name of Object.keys(total) as (keyof Tally)[]) for (const tally of tallies) total[name] += tally[name];
  return total;
}

/** From 0 to 1, in the order of the paper's Table 3. */
export const METRICS = {
  link: (t) => t.rightLinks / t.lines,
  ari: (t) => {
    const chance = ratio(t.goldPairs * t.foundPairs, pairs(t.lines));
    return ratio(t.sharedPairs - chance, (t.goldPairs + t.foundPairs) / 2 - chance);
  },
  /** Scaled by its bound, the log of the number of lines, as in Kummerfeld et al. (2019). */
  oneMinusVi: (t) => (t.lines === 1 ? 1 : 1 - t.variation / t.lines / Math.log2(t.lines)),
  shenF1: (t) => t.shen / t.lines,
  oneToOne: (t) => t.matchedLines / t.lines,
  /** Threads of one line count. */
  exactF1: (t) => (2 * t.exactThreads) / (t.goldThreads + t.foundThreads),
} satisfies Record<string, (tally: Tally) => number>;

export type Metric = keyof typeof METRICS;
