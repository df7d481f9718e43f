import { hasWords } from '../languages/characters.js';
import type { Language } from '../languages/index.js';
import { tokenize } from '../languages/tokenize.js';

/** Brackets of every kind, and asterisks around a whole line. */
export const BRACKETED =
  /\[[^[\]]*\]|\([^()]*\)|（[^（）]*）|【[^【】]*】|\{[^{}]*\}|(?<![^\s-])\*[^*\n]*\p{L}[^*\n]*\*(?!\S)/gu;

/** A bracket that the cue opens and leaves open, or closes without having opened. */
export const HALF_BRACKETED = /^\[[^\]]*$|^[^[]*\]$/;

const SENTENCE_MARK = /[?!？！؟。]|\p{L}[.…]+$/u;

/** Whether words in brackets are said, as an aside or a whisper is, and not a description of a sound. */
export function isSpeechInBrackets(bracketed: string, line: string, lang: string, language: Language): boolean {
  const [bracket] = bracketed;
  if (bracket !== '(' && bracket !== '（' && bracket !== '*') return false;
  const inner = bracketed.slice(1, -1).trim();
  const at = line.indexOf(bracketed);
  const [before, after] = [line.slice(0, at), line.slice(at + bracketed.length)];
  if (language.bracketedNames && (hasWords(before) || hasWords(after) || /[.!؟،]/.test(before + after))) return true;
  if (/^[\d\s.,-]+$/.test(inner) || (bracket === '*' && hasWords(before) && /\p{L}\s*$/u.test(before))) return true;
  const { firstPerson, secondPerson } = language.words;
  const tokens = tokenize(inner, lang);
  const personal = tokens.some((token) => firstPerson.includes(token) || secondPerson.includes(token));
  return personal || (SENTENCE_MARK.test(inner) && /[\p{Ll}\p{Lo}]/u.test(inner) && !/^\p{Ll}/u.test(inner));
}
