import type { Anchor } from './band.js';

const PHRASE_WORDS = 3;
/** A phrase that the script holds more often than this says little about where we are. */
const MAX_REPEATS = 3;
/** How many earlier matches a match may follow on from. */
const LOOK_BACK = 40;
/** Leaving the order of the script must be paid for by about this many matching phrases. */
const JUMP_COST = 3.5;
/** Following on costs this for the square root of the words that one side has more than the other. */
const DRIFT_COST = 0.12;

/**
 * Where `said` follows `written`, both as numbered words: three-word phrases that they share, as positions in each.
 * They rise in `said`. In `written` they run in order too, but jump where enough phrases show that a scene was moved.
 */
export function followPhrases(said: Int32Array, written: Int32Array): Anchor[] {
  const { a, b, weights } = findPhrases(said, written);
  const totals = new Float64Array(a.length);
  const previous = new Int32Array(a.length);
  let best = -1;
  let settled = 0;
  for (let k = 0; k < a.length; k++) {
    for (; a[settled] < a[k]; settled++) if (best < 0 || totals[settled] > totals[best]) best = settled;
    previous[k] = best >= 0 && totals[best] > JUMP_COST ? best : -1;
    let total = previous[k] < 0 ? 0 : totals[best] - JUMP_COST;
    for (let before = settled - 1; before >= Math.max(0, settled - LOOK_BACK); before--) {
      if (b[before] >= b[k] || totals[before] <= total) continue;
      const drift = Math.abs(b[k] - b[before] - (a[k] - a[before]));
      const followed = totals[before] - DRIFT_COST * Math.sqrt(drift);
      if (followed > total) [total, previous[k]] = [followed, before];
    }
    totals[k] = total + weights[k];
  }
  for (; settled < a.length; settled++) if (best < 0 || totals[settled] > totals[best]) best = settled;

  const chain: Anchor[] = [];
  for (let k = best; k >= 0; k = previous[k]) chain.push([a[k], b[k]]);
  return chain.reverse();
}

/** Every place in `said` with each place of its phrase in `written`. */
function findPhrases(said: Int32Array, written: Int32Array): { a: number[]; b: number[]; weights: number[] } {
  // A hash table with chaining: the last place of each hash, and for each place the one before.
  const bits = Math.ceil(Math.log2(written.length + 1)) + 2;
  const last = new Int32Array(2 ** bits).fill(-1);
  const before = new Int32Array(written.length);
  const hash = (words: Int32Array, at: number) =>
    Math.imul(Math.imul(Math.imul(words[at], 0x9e3779b1) ^ words[at + 1], 0x85ebca6b) ^ words[at + 2], 0xc2b2ae35) >>>
    (32 - bits);
  for (let at = 0; at + PHRASE_WORDS <= written.length; at++) {
    const slot = hash(written, at);
    before[at] = last[slot];
    last[slot] = at;
  }

  const found = { a: [] as number[], b: [] as number[], weights: [] as number[] };
  for (let a = 0; a + PHRASE_WORDS <= said.length; a++) {
    const places: number[] = [];
    for (let b = last[hash(said, a)], tried = 0; b >= 0 && tried < 4 * MAX_REPEATS; b = before[b], tried++) {
      if (said[a] === written[b] && said[a + 1] === written[b + 1] && said[a + 2] === written[b + 2]) places.push(b);
    }
    if (places.length > MAX_REPEATS) continue;
    for (const b of places) {
      found.a.push(a);
      found.b.push(b);
      found.weights.push(1 / Math.sqrt(places.length));
    }
  }
  return found;
}
