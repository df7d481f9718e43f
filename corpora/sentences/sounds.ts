import { hasWords } from '../languages/characters.js';
import type { Language } from '../languages/index.js';
import { tokenize } from '../languages/tokenize.js';

/** Brackets of every kind, and asterisks around a whole line. */
export const BRACKETED =
  /\[[^[\]]*\]|\([^()]*\)|（[^（）]*）|【[^【】]*】|\{[^{}]*\}|(?<![^\s-])\*[^*\n]*\p{L}[^*\n]*\*(?!\S)/gu;

/** A bracket that the cue opens and leaves open, or closes without having opened. */
export const HALF_BRACKETED = /^\[[^\]]*$|^[^[]*\]$/;

const SENTENCE_MARK = /[?!？！؟。]|\p{L}[.…]+$/u;

const SOUND_ENDING = /^(?:.?(?:ing|s)|e|es|se|ter|ally|ly|y)?$/;
const BARE_CAPITALS = /^[A-Z][A-Z' -]{2,40}[A-Z]$/;

export function namesSound(text: string, { soundStems = [] }: Language): boolean {
  const words = text.toLowerCase().split(' ');
  return words.some((word) =>
    soundStems.some((stem) => word.startsWith(stem) && SOUND_ENDING.test(word.slice(stem.length))),
  );
}

/** British captions set a sound in capitals on a line of its own, with no brackets and no closing mark. */
export function isBareSound(line: string, language: Language): boolean {
  if (!BARE_CAPITALS.test(line) || !namesSound(line, language)) return false;
  return !isPersonal(line.toLowerCase().split(/[ ']/), language);
}

const isPersonal = (tokens: string[], { words }: Language): boolean =>
  tokens.some((token) => words.firstPerson.includes(token) || words.secondPerson.includes(token));

/** Whether words in brackets are said, as an aside or a whisper is, and not a description of a sound. */
export function isSpeechInBrackets(bracketed: string, line: string, lang: string, language: Language): boolean {
  const [bracket] = bracketed;
  if (bracket !== '(' && bracket !== '（' && bracket !== '*') return false;
  const inner = bracketed.slice(1, -1).trim();
  const at = line.indexOf(bracketed);
  const [before, after] = [line.slice(0, at), line.slice(at + bracketed.length)];
  if (language.bracketedNames && (hasWords(before) || hasWords(after) || /[.!؟،]/.test(before + after))) return true;
  if (/^[\d\s.,-]+$/.test(inner)) return true;
  if (/^[#*♪]/.test(inner)) return false;
  if (namesSound(inner, language) && !/[?!]/.test(inner) && inner.split(' ').length <= 3) return false;
  // Asterisks in a line of speech are emphasis.
  if (bracket === '*') return hasWords(before) || hasWords(after);
  return isPersonal(tokenize(inner, lang), language) || (SENTENCE_MARK.test(inner) && /[\p{Ll}\p{Lo}]/u.test(inner));
}
