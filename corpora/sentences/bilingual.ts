// Files that show two languages at once: on the lines of one cue, or in twin cues.

import type { Cue } from '../document.js';
import { tally } from '../group-by.js';
import { detectLanguage } from '../languages/detect.js';
import { sumOf } from '../numbers.js';
import { sampleIndexes } from './habits.js';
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
const LEAST_SHARE = 0.5;
/** Of cues that show both scripts at once. Each script must also be in `LEAST_SHARE` of all. */
const LEAST_SHARE_OF_BOTH = 1 / 3;
const LEAST_PAIRED_SHARE = 0.85;
/** On less text than this the detector guesses. */
const LEAST_CHARACTERS = 200;
/** Seconds by which the starts of twin cues may differ. */
const TWIN_TOLERANCE = 0.1;

const scriptOf = (line: string): string | undefined => SCRIPTS.find(([, letters]) => letters.test(line))?.[0];

function scriptOfLanguage(lang: string): string | undefined {
  const { script } = new Intl.Locale(lang).maximize();
  return script?.startsWith('Han') ? 'Han' : script;
}

const areTwins = (a?: Cue, b?: Cue): boolean =>
  a?.start != null && b?.start != null && Math.abs(a.start - b.start) <= TWIN_TOLERANCE;

/** The lines on the screen with a cue, and where its own begin among them. */
function screenAt(cues: readonly Cue[], i: number): { lines: string[]; offset: number } {
  const above = areTwins(cues[i - 1], cues[i]) ? cues[i - 1].text.split('\n') : [];
  const below = above.length === 0 && areTwins(cues[i], cues[i + 1]) ? cues[i + 1].text.split('\n') : [];
  return { lines: [...above, ...cues[i].text.split('\n'), ...below], offset: above.length };
}

/** The scripts of the two sides, the usual upper one first, or null for a file in one language. */
function findScripts(cues: readonly Cue[]): string[] | null {
  const sample = sampleIndexes(cues.length);
  if (!sample.some((i) => BEYOND_LATIN.test(cues[i].text))) return null;
  const screens = sample.map((i) => new Set(screenAt(cues, i).lines.flatMap((line) => scriptOf(line) ?? [])));
  const counts = tally(screens.filter((scripts) => scripts.size === 2).map((scripts) => [...scripts].join()));
  const [pair, count] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? ['', 0];
  const sides = pair.split(',');
  const both = count + (counts.get(sides.toReversed().join()) ?? 0);
  const isCommon = (side: string) =>
    screens.filter((scripts) => scripts.has(side)).length >= LEAST_SHARE * sample.length;
  return both >= LEAST_SHARE_OF_BOTH * sample.length && sides.every(isCommon) ? sides : null;
}

/** The space between Chinese and the Latin text that ends its line, or that opens it. */
const SEAMS = [
  /(?<=\p{sc=Han}[^\p{L}\s]{0,3}) (?=[^\p{sc=Han}\n]{0,200}$)(?=.*[a-zA-Z])/mu,
  / (?=[^\p{L}\s]{0,3}\p{sc=Han})(?<=^[^\p{sc=Han}\n]{0,200})(?<=[a-zA-Z].{0,8})/mu,
];

/** Parts the two languages where most cues run them together on one line. */
function withSidesOnOwnLines(cues: readonly Cue[]): readonly Cue[] {
  const sample = sampleIndexes(cues.length).map((i) => cues[i].text);
  const mixed = sample.filter((text) => BEYOND_LATIN.test(text) && /[a-zA-Z] [a-zA-Z]/.test(text));
  const seam = SEAMS.find(
    (at) => mixed.filter((text) => at.test(text)).length > Math.max(1, LEAST_SHARE * sample.length),
  );
  return seam ? cues.map((cue) => ({ ...cue, text: cue.text.replace(seam, '\n') })) : cues;
}

/** Leaves the lines of one language: that of `lang`, or else the upper one. Other files pass as they are. */
export async function pickSide(asRead: readonly Cue[], lang: string | null): Promise<readonly Cue[]> {
  const cues = withSidesOnOwnLines(asRead);
  const scripts = findScripts(cues);
  if (scripts) return pickByScript(cues, scripts, lang);
  const languages = await findLanguages(cues);
  return languages ? pickByPlace(cues, languages[1] === lang ? 1 : 0) : cues;
}

/** The upper and the lower half of a cue's lines. */
function halvesOf({ text }: Cue): string[] | null {
  const lines = text.split('\n');
  return lines.length % 2
    ? null
    : [lines.slice(0, lines.length / 2).join('\n'), lines.slice(lines.length / 2).join('\n')];
}

/** Two languages in one script show as cues whose halves end alike, and are then told apart by the detector. */
async function findLanguages(cues: readonly Cue[]): Promise<string[] | null> {
  const sample = sampleIndexes(cues.length);
  const pairs = sample.map((i) => halvesOf(cues[i])).filter((halves) => halves !== null);
  if (pairs.length < LEAST_PAIRED_SHARE * sample.length) return null;
  const alike = pairs.filter(
    ([upper, lower]) => upper.at(-1) === lower.at(-1) && (upper[0] !== '-' || upper.includes('\n')),
  );
  const sides = [0, 1].map((side) => pairs.map((halves) => ({ text: halves[side] })));
  const enough = sides.every((texts) => sumOf(texts, ({ text }) => text.length) >= LEAST_CHARACTERS);
  if (!enough || alike.length < LEAST_SHARE * sample.length) return null;
  const languages = await Promise.all(sides.map(detectLanguage));
  return languages[0] !== languages[1] && !languages.includes('und') ? languages : null;
}

const pickByPlace = (cues: readonly Cue[], side: number): Cue[] =>
  cues.map((cue) => ({
    ...cue,
    text:
      halvesOf(cue)
        ?.map((half, i) => (i === side ? half : onlyMarks(half)))
        .join('\n') ?? cue.text,
  }));

function pickByScript(cues: readonly Cue[], sides: string[], lang: string | null): Cue[] {
  // Japanese beside Chinese is there for Chinese readers, whichever is on top.
  const wanted = lang === null ? sides.includes('Jpan') && 'Han' : scriptOfLanguage(lang);
  const side = wanted === sides[1] ? 1 : 0;
  const unwanted = sides[1 - side];
  return cues.map((cue, i) => {
    const { lines, offset } = screenAt(cues, i);
    const scripts = lines.map(scriptOf);
    // "OK" above "OK", or Japanese with no kana above Chinese: place alone tells the sides apart.
    const alike =
      lines.length === 2 &&
      scripts[0] === scripts[1] &&
      (bare(lines[0]) === bare(lines[1]) || (scripts[0] === 'Han' && sides.includes('Jpan')));
    const isKept = (at: number) => (alike ? at === side : scripts[at] !== unwanted);
    const own = cue.text.split('\n').map((line, at) => (isKept(offset + at) ? line : onlyMarks(line)));
    return { ...cue, text: own.join('\n') };
  });
}

const bare = (line: string): string => line.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
