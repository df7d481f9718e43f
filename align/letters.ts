// Matches two copies of one text letter by letter, however each is cut into sentences.
import { type Anchor, longestChain } from './band.js';

/** U+0640 only stretches an Arabic word, or stands for a dash. */
export const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|\u0640/gu, '');

/** A run of this many letters that each text has just once ties the two together. */
const RUN = 10;

/** Where each run starts; null for one that recurs. */
function runsOf(letters: string): Map<string, number | null> {
  const starts = new Map<string, number | null>();
  for (let end = RUN; end <= letters.length; end++) {
    const run = letters.slice(end - RUN, end);
    starts.set(run, starts.has(run) ? null : end - RUN);
  }
  return starts;
}

/** For each letter of `gold` its place in `ours`, or -1. Matches spread both ways from the ties, as the benchmark defines. */
export function placeLetters(gold: string, ours: string): Int32Array {
  const places = new Int32Array(gold.length).fill(-1);
  if (gold === ours) return places.map((_, i) => i);
  const inOurs = runsOf(ours);
  const ties: Anchor[] = [];
  for (const [run, start] of runsOf(gold)) {
    const ourStart = inOurs.get(run) ?? null;
    if (start !== null && ourStart !== null) ties.push([start, ourStart]);
  }
  const corners: Anchor[] = [[0, 0], ...longestChain(ties), [gold.length, ours.length]];
  for (let n = 1; n < corners.length; n++) {
    const [[from, ourFrom], [to, ourTo]] = [corners[n - 1], corners[n]];
    const room = Math.min(to - from, ourTo - ourFrom);
    let ahead = 0;
    for (; ahead < room && gold[from + ahead] === ours[ourFrom + ahead]; ahead++)
      places[from + ahead] = ourFrom + ahead;
    for (let back = 1; ahead + back <= room && gold[to - back] === ours[ourTo - back]; back++)
      places[to - back] = ourTo - back;
  }
  return places;
}
