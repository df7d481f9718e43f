// One spelling for what scripts and the annotation files write in different ways.
import { tokenize } from '../../corpora/languages/tokenize.js';

/** The film half of the annotations is tokenised: `was n't`, `I 'm`, `gon na`. */
const DETACHED = / (?=['’](?:s|m|re|ve|ll|d)\b)|(?<=\b(?:gon|wan)) (?=na\b)|(?<=\bgot) (?=ta\b)/gi;
/** The TV half has its contractions written out, and every `'d` as `had`. */
const SPELLINGS = new Map(Object.entries({ "'m": 'am', "'re": 'are', "'ve": 'have', "'ll": 'will', "'d": 'had' }));
/** Marks of the page that the annotation files keep and the script readers drop. */
const FURNITURE = /^\W*(?:cont(?:inued|inuing| ?['’]?d)?|more|v\W*o|o\W*[sc])\W*$/i;
/** Past this, only a text's start and end are read. */
const MOST_TOKENS = 200;

export const isWord = (token: string): boolean => (token.length > 1 ? token !== '...' : /[\p{L}\p{N}]/u.test(token));

export function tokensOf(text: string, lang: string): string[] {
  const tokens: string[] = [];
  for (const token of tokenize(text.replace(DETACHED, ''), lang)) {
    if (isWord(token) || token !== tokens.at(-1)) tokens.push(SPELLINGS.get(token) ?? token);
  }
  if (tokens.length > MOST_TOKENS) tokens.splice(MOST_TOKENS / 2, tokens.length - MOST_TOKENS);
  return tokens;
}

/** The tokens of the action lines and of the parentheticals among a line's directions. */
export function directionTokens(directions: readonly string[], lang: string): { action: string[]; remark: string[] } {
  if (directions.length === 0) return { action: [], remark: [] };
  const kept = directions.filter((text) => !FURNITURE.test(text));
  const of = (remarks: boolean) => tokensOf(kept.filter((text) => text.startsWith('(') === remarks).join(' '), lang);
  return { action: of(false), remark: of(true) };
}
