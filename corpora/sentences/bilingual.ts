// Files that show two languages at once, each in its own script and on its own lines.

import type { Cue } from '../document.js';
import { onlyMarks } from './marks.js';

/** The first that a line holds is its script: Chinese lines hold Latin names, and Japanese lines hold Han. */
const SCRIPTS: [script: string, letters: RegExp][] = [
  ['Jpan', /[\u3041-\u3096\u30a1-\u30fa]/],
  ['Kore', /[\uac00-\ud7a3]/],
  ['Han', /[\u4e00-\u9fff]/],
  ['Arab', /[\u0621-\u06d3]/],
  ['Hebr', /[\u05d0-\u05ea]/],
  ['Thai', /[\u0e01-\u0e4e]/],
  ['Cyrl', /[\u0410-\u044f]{2}/],
  ['Grek', /[\u0391-\u03c9]{2}/],
  ['Latn', /[a-zA-Z]/],
];
const BEYOND_LATIN = /[\u0391-\u1dff\u3041-\ud7a3]/;
const LEAST_SHARE = 0.3;

const scriptOf = (line: string): string | undefined => SCRIPTS.find(([, letters]) => letters.test(line))?.[0];

function scriptOfLanguage(lang: string): string | undefined {
  const { script } = new Intl.Locale(lang).maximize();
  return script?.startsWith('Han') ? 'Han' : script;
}

/** The scripts of the two sides, upper side first, or null for a file in one language. */
function findSides(sample: readonly Cue[]): string[] | null {
  const pairs = new Map<string, number>();
  for (const { text } of sample) {
    if (!BEYOND_LATIN.test(text)) continue;
    const scripts = new Set(text.split('\n').flatMap((line) => scriptOf(line) ?? []));
    const pair = [...scripts].join();
    if (scripts.size === 2) pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
  }
  const [pair, cues] = [...pairs].sort((a, b) => b[1] - a[1])[0] ?? ['', 0];
  return pair && cues >= LEAST_SHARE * sample.length ? pair.split(',') : null;
}

/** Leaves the lines of one language: that of `lang`, or else the upper one. Other files pass as they are. */
export function pickSide(cues: readonly Cue[], sample: readonly Cue[], lang: string | null): readonly Cue[] {
  const sides = findSides(sample);
  if (!sides) return cues;
  const lower = lang !== null && scriptOfLanguage(lang) === sides[1];
  const unwanted = sides[lower ? 0 : 1];
  return cues.map((cue) => {
    const lines = cue.text.split('\n');
    const scripts = lines.map(scriptOf);
    // "OK" above "OK": where both sides are alike, place alone tells them apart.
    const alike = lines.length === 2 && scripts[0] === scripts[1] && (scripts[0] === 'Latn' || !scripts[0]);
    const isKept = (i: number) =>
      alike && !(lower && /\p{Ll}$/u.test(lines[0])) ? i === Number(lower) : scripts[i] !== unwanted;
    return { ...cue, text: lines.map((line, i) => (isKept(i) ? line : onlyMarks(line))).join('\n') };
  });
}
