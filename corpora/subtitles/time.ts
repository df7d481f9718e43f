import { toThousandths } from '../numbers.js';

/** Nearly every time has this shape, which needs no strings cut from it. */
const USUAL_CLOCK = /^\d\d:\d\d:\d\d[,.]\d{3}$/;
const CLOCK = /^(-)?(?:(\d+):\s*)?(\d+):\s*(\d+)(?:\s*[,.:،;]\s*(\d*))?$/;
const ODD_SEPARATORS = /^()(\d+)[:.,](\d+)[:.,](\d+)[:.,](\d+)$/;

const twoDigits = (text: string, at: number): number => (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;

/**
 * Seconds from `[h:]m:s[,fraction]`, however it is padded, or null. The fraction is a decimal: `6,4` is 6.4 seconds.
 * A time before the start of the film, which shifting tools write, is 0.
 */
export function parseClock(stamp: string): number | null {
  if (USUAL_CLOCK.test(stamp)) {
    const seconds = twoDigits(stamp, 0) * 3600 + twoDigits(stamp, 3) * 60 + twoDigits(stamp, 6);
    return (seconds * 1000 + twoDigits(stamp, 9) * 10 + stamp.charCodeAt(11) - 48) / 1000;
  }
  // Machine translation into Chinese widens the colons and commas.
  const narrow = stamp.normalize('NFKC').trim();
  const match = CLOCK.exec(narrow) ?? ODD_SEPARATORS.exec(narrow);
  if (!match) return null;
  const [, negative, hours = 0, minutes, seconds, fraction = ''] = match;
  if (negative) return 0;
  const time = toThousandths(+hours * 3600 + +minutes * 60 + +seconds + +fraction / 10 ** fraction.length);
  return Number.isFinite(time) ? time : null;
}
