// An invented film of any length, subtitled in two invented languages.
import { seededRandom } from '../dist/classifiers/random.js';
import { readDocument } from '../dist/src/index.js';
import { srt } from './helpers.js';

/** Lines with their times, speaker and words, as numbers that each language spells in its own way. */
export function film(seed, length = 150) {
  const random = seededRandom(seed);
  let clock = 5;
  let speaker = 0;
  return Array.from({ length }, () => {
    const words = Array.from({ length: 2 + Math.floor(random() * 8) }, () => Math.floor(random() ** 2 * 200));
    if (random() < 0.5) speaker = (speaker + 1 + Math.floor(random() * 2)) % 3;
    const start = clock + 0.1 + 6 * random() ** 3;
    clock = start + 0.8 + 0.3 * words.length;
    return { start, end: clock, speaker: ['Ana', 'Ben', 'Cleo'][speaker], words, mark: random() < 0.3 ? '?' : '.' };
  });
}

const CONSONANTS = { first: 'bdfgklm', second: 'nprstvz' };

export function spell({ words, mark }, language) {
  const syllable = (n) => CONSONANTS[language][n % 7] + 'aeiou'[n % 5];
  const text = words.map((word) => syllable(word) + syllable(Math.floor(word / 6))).join(' ');
  return text[0].toUpperCase() + text.slice(1) + mark;
}

/** An SRT file with a cue for each line. `clock` moves its times. */
export const subtitle = (lines, language, clock = (time) => time) =>
  srt(lines.map((line) => [clock(line.start), clock(line.end), spell(line, language)]));

/** The same as WebVTT, with the speakers' names. */
export const withVoices = (lines, language) =>
  `WEBVTT\n\n${srt(lines.map((line) => [line.start, line.end, `<v ${line.speaker}>${spell(line, language)}`])).replaceAll(',', '.')}`;

export const read = (text) => readDocument({ text }, { lang: 'it' });

export const startsTurn = (lines) => lines.map((line, i) => (i === 0 ? null : line.speaker !== lines[i - 1].speaker));
