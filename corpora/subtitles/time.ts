const CLOCK = /^\s*(-)?(?:(\d+):\s*)?(\d+):\s*(\d+)(?:\s*[,.:،]\s*(\d*))?\s*$/;
const ODD_SEPARATORS = /^\s*()(\d+)[:.,](\d+)[:.,](\d+)[:.,](\d+)\s*$/;

export const toMilliseconds = (seconds: number): number => Math.round(seconds * 1000) / 1000;

/**
 * Seconds from `[h:]m:s[,fraction]`, however it is padded, or null. The fraction is a decimal: `6,4` is 6.4 seconds.
 * A time before the start of the film, which shifting tools write, is 0.
 */
export function parseClock(stamp: string): number | null {
  const match = CLOCK.exec(stamp) ?? ODD_SEPARATORS.exec(stamp);
  if (!match) return null;
  const [, negative, hours = 0, minutes, seconds, fraction = ''] = match;
  if (negative) return 0;
  const time = toMilliseconds(+hours * 3600 + +minutes * 60 + +seconds + +fraction / 10 ** fraction.length);
  return Number.isFinite(time) ? time : null;
}
