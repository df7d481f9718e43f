import type { Cue } from '../document.js';

/** YouTube shows a finished line again for 10 ms before it scrolls. */
const BLINK = 0.05;

/**
 * Rolling captions show each line in two or three cues as it scrolls up. Keeps it in the first.
 * `timedWords` tells that the file has the word times of automatic captions.
 */
export function unroll(cues: Cue[], timedWords = false): Cue[] {
  const scrolls = cues.filter((cue, i) => i > 0 && scrollsFrom(cues[i - 1], cue)).length;
  if (scrolls < Math.max(timedWords ? 1 : 2, (cues.length - 1) / 4) && !(timedWords && cues.length <= 2)) return cues;
  const unrolled: Cue[] = [];
  let shown: string[] = [];
  for (const cue of cues) {
    const lines = cue.text.split('\n');
    const fresh = lines.slice(carriedLines(shown, lines));
    const last = unrolled.at(-1);
    if (fresh.length > 0) unrolled.push(cue.voices ? cue : { ...cue, text: fresh.join('\n') });
    else if (last && (cue.end ?? 0) - (cue.start ?? 0) > BLINK) last.end = cue.end;
    shown = lines;
  }
  return unrolled;
}

function scrollsFrom(previous: Cue, { text }: Cue): boolean {
  const lineEnd = text.indexOf('\n');
  return lineEnd > 0 && previous.text !== text && `\n${previous.text}\n`.includes(`\n${text.slice(0, lineEnd + 1)}`);
}

/** How many lines at the top were at the bottom before. A line said twice is new the second time. */
function carriedLines(before: string[], lines: string[]): number {
  const carries = (count: number) => lines.slice(0, count).every((line, i) => line === before.at(i - count));
  for (let count = Math.min(before.length, lines.length - 1, 4); count > 0; count--) if (carries(count)) return count;
  return carries(lines.length) ? lines.length : 0;
}
