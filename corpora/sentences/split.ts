import { DIGIT, firstWordAt, kindAt, LOWER, SPACE, UNSPACED, UPPER } from '../languages/characters.js';
import { type Language, languageOf } from '../languages/index.js';

/** How a stretch of text ends. */
export type Ending = 'stop' | 'trailing' | 'comma' | 'abbreviation' | 'open';

const STOPS = '.!?。！？؟۔।‼⁉';
const COMMAS = ',;:，、；：،؛';
const DASHES = '-–—―';
const CLOSERS = '"\'”’“»«)]」』）';
const LONGEST_ABBREVIATION = 7;
const INITIALS = /^(?:\p{L}\.)+\p{L}$/u;

/** A run of closing marks with the quotes after it; French sets a space before its own. */
const CLOSING_MARKS = /(?:[.!?…。！？؟۔।‼⁉]+(?: \.(?![.\p{L}]))*|--+|—)(?:["'”’“«)」』）]|»(?!\p{L})| »(?!\p{L}))*/gu;

const abbreviations = new Map<Language, Map<string, boolean>>();

/** Each abbreviation in small letters, and whether it needs its capital. */
function abbreviationsOf(language: Language): Map<string, boolean> {
  let known = abbreviations.get(language);
  if (!known) {
    known = new Map(language.abbreviations.map((word) => [word.toLowerCase(), kindAt(word, 0) === UPPER]));
    abbreviations.set(language, known);
  }
  return known;
}

/** Whether the full stop at `stop` belongs to the word before it. */
function isAbbreviated(text: string, stop: number, language: Language): boolean {
  let from = stop;
  while (kindAt(text, from - 1) >= DIGIT || (text[from - 1] === '.' && kindAt(text, from - 2) >= DIGIT)) {
    if (stop - --from > LONGEST_ABBREVIATION) return false;
  }
  const needsCapital = abbreviationsOf(language).get(text.slice(from, stop).toLowerCase());
  return needsCapital === false || (needsCapital === true && kindAt(text, from) === UPPER);
}

/** How the text before `end` ends, closing quotes aside. */
export function endingOf(text: string, end: number, language: Language): Ending {
  let at = end - 1;
  while (at > 0 && (CLOSERS.includes(text[at]) || text[at] === ' ')) at--;
  if (kindAt(text, at) >= DIGIT) return 'open';
  const mark = text[at];
  if (mark === '.') {
    if (text[at - 1] === '.' || (text[at - 1] === ' ' && text[at - 2] === '.')) return 'trailing';
    return isAbbreviated(text, at, language) ? 'abbreviation' : 'stop';
  }
  if (STOPS.includes(mark)) return 'stop';
  if (mark === '…' || DASHES.includes(mark)) return 'trailing';
  return COMMAS.includes(mark) ? 'comma' : 'open';
}

/** Initials (J. R., U.S.) and ordinals (der 3. Mai), whose full stop seldom ends a sentence in the middle of a line. */
function isInitialOrOrdinal(text: string, stop: number, language: Language): boolean {
  const near = text.slice(Math.max(0, stop - LONGEST_ABBREVIATION), stop);
  const word = near.slice(near.lastIndexOf(' ') + 1);
  if (word.length === 1 && word !== 'I' && kindAt(word, 0) === UPPER) return true;
  return INITIALS.test(word) || (language.dottedOrdinals === true && /^\d\d?$/.test(word));
}

/** The offset after the first sentence that starts at `from`, or the text's length. Only what is on one line is judged. */
export function sentenceEnd(text: string, from: number, language: Language): number {
  CLOSING_MARKS.lastIndex = firstWordAt(text, from);
  while (CLOSING_MARKS.lastIndex < text.length && CLOSING_MARKS.test(text)) {
    const end = CLOSING_MARKS.lastIndex;
    const word = firstWordAt(text, end);
    if (word === text.length) break;
    if (endsBefore(text, end, word, language)) return end;
    CLOSING_MARKS.lastIndex = Math.max(end, word - 1);
  }
  return text.length;
}

function endsBefore(text: string, end: number, word: number, language: Language): boolean {
  const next = kindAt(text, word);
  const ending = endingOf(text, end, language);
  if (kindAt(text, end) !== SPACE) return next === UNSPACED && ending === 'stop' && text[end - 1] !== '.';
  if (ending === 'trailing') return next === UPPER && text[word - 1] !== '.' && text[word - 1] !== '…';
  if (ending !== 'stop' || next === LOWER) return false;
  return text[end - 1] !== '.' || !isInitialOrOrdinal(text, end - 1, language) || isFunctionWord(text, word, language);
}

/** Such a word has its capital only at the start of a sentence, and is no surname. */
function isFunctionWord(text: string, at: number, { words, connectives }: Language): boolean {
  let end = at;
  while (kindAt(text, end) >= DIGIT) end++;
  const word = text.slice(at, end).toLowerCase();
  return text[end] !== '.' && [connectives, ...Object.values(words)].some((list) => list.includes(word));
}

/** Cuts running text, such as a speech of a script, into sentences. */
export function splitSentences(text: string, lang: string): string[] {
  const language = languageOf(lang);
  const line = text.replace(/\s+/g, ' ').trim();
  const sentences: string[] = [];
  for (let from = 0, end = 0; from < line.length; from = end) {
    end = sentenceEnd(line, from, language);
    sentences.push(line.slice(from, end).trim());
  }
  return sentences;
}
