import { hasWords } from '../languages/characters.js';
import { type Language, languageOf } from '../languages/index.js';
import { tokenize } from '../languages/tokenize.js';
import type { Habits } from './habits.js';

/** Brackets of every kind, and asterisks around words. */
export const BRACKETED =
  /\[[^[\]]*\]|\([^()]*\)|（[^（）]*）|【[^【】]*】|\{[^{}]*\}|\*(?<![^\s-]\*)(?=[^*\n]*\p{L})[^*\n]*\*(?!\S)/gu;

/** A bracket that the line opens and leaves open, or closes without having opened. */
const HALF_BRACKETED = /^\[[^\].!?]*$|^[^[.!?]*\]$/;
const BARE_CAPITALS = /^[A-Z][A-Z' -]{2,40}[A-Z]$/;
const SHOUT = /[A-Z]{2}[.!?,]/;
const SENTENCE_MARK = /[?!？！؟。]|\p{L}[.…]{1,3}$/u;
const SOUND_ENDING = /^(?:.?(?:ing|s)|e|es|se|ter|ally|ly|y)?$/;

export function namesSound(text: string, { soundStems = [] }: Language): boolean {
  const words = text.toLowerCase().split(/[ ,.']/);
  return words.some((word) =>
    soundStems.some((stem) => word.startsWith(stem) && SOUND_ENDING.test(word.slice(stem.length))),
  );
}

const isPersonal = (tokens: string[], { words }: Language): boolean =>
  tokens.some((token) => words.firstPerson.includes(token) || words.secondPerson.includes(token));

/** Half of a sound that runs over two cues, or one in the British manner: capitals, no brackets, no closing mark. */
export function isUnbracketedSound(line: string, cueText: string, language: Language, habits: Habits): boolean {
  const half = HALF_BRACKETED.test(line);
  if (!half && (habits.capitals || !BARE_CAPITALS.test(line) || SHOUT.test(cueText))) return false;
  const words = line.toLowerCase().split(/[ '[\]]/);
  if (isPersonal(words, language)) return false;
  const spoken = [language.connectives, language.leadIns, language.words.negation, language.words.auxiliary];
  return half || (namesSound(line, language) && !words.some((word) => spoken.some((list) => list.includes(word))));
}

/** The first half of a sound in round brackets that runs over two cues. */
export const opensSound = (line: string, language: Language): boolean =>
  /^\([^).!?]*$/.test(line) && namesSound(line.slice(1), language);

export const closesSound = (line: string): boolean => /^[^(.!?]*\)$/.test(line);

/** What stands around brackets on their line. */
interface Surroundings {
  before: string;
  after: string;
  afterWords: boolean;
}

/** A remark in the middle of a sentence. A sound there is one word, or is known as one. */
function isParenthesis(inner: string, { before, after }: Surroundings, language: Language): boolean {
  if (!/\p{Ll},? $/u.test(before) || after.startsWith(':') || !/^\p{Ll}[^.]*$/u.test(inner)) return false;
  if (namesSound(inner, language) || /^\S+(?:ing|ly)$|^(?:in|on|over) \S+$/.test(inner)) return false;
  return (
    inner.length === 1 || (inner.includes(' ') && after !== '') || language.connectives.includes(inner.split(' ')[0])
  );
}

/** Whether words in brackets are said, as an aside or a whisper is, and not a description of a sound. */
export function isSpeechInBrackets(bracketed: string, around: Surroundings, lang: string): boolean {
  const inLine = around.afterWords || hasWords(around.after);
  const language = languageOf(lang);
  const [bracket] = bracketed;
  const inner = bracketed.slice(1, -1).trim();
  if (bracket !== '(' && bracket !== '（' && bracket !== '*') {
    return SENTENCE_MARK.test(inner) && isPersonal(tokenize(inner, lang), language) && !namesSound(inner, language);
  }

  if (language.bracketedNames && (inLine || /[.!؟،]/.test(around.before + around.after))) return true;
  if (/^[\d\s.,-]+$/.test(inner)) return true;
  const short = inner.split(' ').length <= 3;
  if (/^[#*♪]/.test(inner) || (short && namesSound(inner, language) && !/[?!]/.test(inner))) return false;
  // Asterisks are emphasis in a line of speech, and German captions' brackets around a whole one.
  if (bracket === '*') return inLine || (!short && bracketed[1] !== ' ' && isPersonal(tokenize(inner, lang), language));
  if (isParenthesis(inner, around, language)) return true;
  return isPersonal(tokenize(inner, lang), language) || (SENTENCE_MARK.test(inner) && /[\p{Ll}\p{Lo}]/u.test(inner));
}
