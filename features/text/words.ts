import type { Sentence } from '../../corpora/document.js';
import { kindOf, LOWER, UNSPACED, UPPER } from '../../corpora/languages/characters.js';
import { hashToken, TokenScanner } from '../../corpora/languages/tokenize.js';
import { type Entry, lexiconOf } from './lexicon.js';
import type { TagTable } from './tags.js';

/** One distinct token of a document. */
export interface Word {
  /** What features see. All names have one hash, so that no weight is spent on a show's cast. */
  hash: number;
  /** Counted from 0 within the document. */
  id: number;
  /** For explanations. */
  text: string;
  isMark: boolean;
  isIdeograph: boolean;
  isName: boolean;
  entry: Entry | undefined;
  tags: number;
  count: number;
  /** How often it is in lower case, has a capital within a sentence, and stands between a comma and a mark or edge. */
  lowerCase: number;
  capitalised: number;
  setOff: number;
}

export interface Words {
  tokens: Word[];
  /** Sentence `i` has the tokens from `starts[i]` up to `starts[i + 1]`. */
  starts: Int32Array;
  distinct: Word[];
  /** Whether the text mixes capitals and small letters. */
  cased: boolean;
}

export const NAME = hashToken('<name>');
export const COMMA = hashToken(',');

export function readWords(sentences: readonly Sentence[], lang: string, tags: TagTable): Words {
  const lexicon = lexiconOf(lang);
  const known = new Map<number, Word>();
  const add = (hash: number, text: string, isMark: boolean): Word => {
    const word = {
      hash,
      id: known.size,
      text,
      isMark,
      isIdeograph: kindOf(text.charCodeAt(0)) === UNSPACED,
      isName: false,
      entry: lexicon.next?.get(hash),
      tags: tags.get(hash) ?? 0,
      count: 0,
      lowerCase: 0,
      capitalised: 0,
      setOff: 0,
    };
    known.set(hash, word);
    return word;
  };
  const comma = add(COMMA, ',', true);
  const tokens: Word[] = [];
  const starts = new Int32Array(sentences.length + 1);
  const scanner = new TokenScanner(lang);
  for (let i = 0; i < sentences.length; i++) {
    const { text } = sentences[i];
    let afterWord = false;
    let ideographEnd = text.length;
    for (scanner.reset(text); scanner.next(); ) {
      const { hash, start, end, isWord } = scanner;
      const word = known.get(hash) ?? add(hash, text.slice(start, end), !isWord);
      // Chinese subtitles write a space for a comma.
      if (word.isIdeograph && start > ideographEnd) tokens.push(comma);
      ideographEnd = word.isIdeograph ? end : text.length;
      const kind = kindOf(text.charCodeAt(start));
      if (kind === LOWER) word.lowerCase++;
      else if (kind === UPPER && afterWord) word.capitalised++;
      word.count++;
      afterWord ||= isWord;
      tokens.push(word);
    }
    starts[i + 1] = tokens.length;
    for (let at = starts[i]; at < tokens.length; at++)
      if (isSetOff(tokens, at, starts[i], tokens.length)) tokens[at].setOff++;
  }
  const distinct = [...known.values()];
  return { tokens, starts, distinct, cased: markNames(distinct) };
}

/** Whether the token stands as a name does when someone is addressed: "Ann, look", "Look, Ann." or "Ann!". */
export const isSetOff = (tokens: readonly Word[], at: number, from: number, to: number): boolean =>
  (at + 1 === to || tokens[at + 1].isMark) && (at === from || tokens[at - 1].hash === COMMA);

/** Finds likely character names: by their capitals or, where the text has no case, by how they are set off. */
function markNames(words: readonly Word[]): boolean {
  let lowerCase = 0;
  let capitalised = 0;
  for (const word of words) {
    lowerCase += word.lowerCase;
    capitalised += word.capitalised;
  }
  const cased = capitalised < 2 * lowerCase && capitalised > lowerCase / 200;
  for (const word of words) {
    if (word.count < 2 || word.isMark || word.isIdeograph || word.entry?.role) continue;
    word.isName = cased
      ? word.capitalised > 3 * word.lowerCase && (word.setOff > 0 || word.tags === 0) && word.text.length > 1
      : word.tags === 0 && word.setOff >= 2 && 5 * word.setOff >= word.count;
    if (word.isName) word.hash = NAME;
  }
  return cased;
}
