// Chooses a scene's breaks together, for the best expected score against all the ways in which it might truly break.

/** What each of these is worth, for one line or thread. Chosen by cross-validation. */
const WORTH = { rightLink: 1, exactThread: 2, bitOfVariation: -0.3 };
/** The most lines in a run, which keeps the time linear. */
const LONGEST = 100;

const bits = Float64Array.from({ length: LONGEST + 1 }, (_, size) => size && size * Math.log2(size));

/**
 * Whether each line breaks from the one before, given the probability that it does. Unlike a threshold, this cuts a
 * long run at the likeliest of several doubtful places, and leaves a doubtful break beside a sure one alone.
 */
export function chooseBreaks(probabilities: Float32Array): boolean[] {
  const count = probabilities.length;
  const chance = (i: number) => (i === 0 || i === count ? 1 : probabilities[i]);
  const best = new Float64Array(count + 1).fill(Number.NEGATIVE_INFINITY).fill(0, 0, 1);
  const runStarts = new Int32Array(count + 1);
  // For the runs that end at `end`, by their length: the expected sum of `bits` over their true pieces but the last.
  let closed = new Float64Array(LONGEST + 1);
  for (let end = 1; end <= count; end++) {
    const next = new Float64Array(LONGEST + 1);
    let unbroken = 1;
    let shorterLast = 0;
    for (let size = 1; size <= Math.min(end, LONGEST); size++) {
      const start = end - size;
      const last = shorterLast + unbroken * bits[size];
      const worth =
        WORTH.rightLink * (2 * chance(start) - 1) +
        WORTH.exactThread * chance(start) * unbroken * chance(end) +
        WORTH.bitOfVariation * (bits[size] - 2 * (closed[size - 1] + last));
      if (best[start] + worth > best[end]) [best[end], runStarts[end]] = [best[start] + worth, start];
      next[size] = closed[size - 1] + chance(end) * last;
      shorterLast += unbroken * chance(start) * bits[size];
      unbroken *= 1 - chance(start);
    }
    closed = next;
  }
  const breaks = new Array<boolean>(count).fill(false);
  for (let end = count; end > 0; end = runStarts[end]) breaks[runStarts[end]] = true;
  return breaks;
}
