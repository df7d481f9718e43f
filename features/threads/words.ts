// One spelling for what scripts and the annotation files write in different ways.
import { list } from '../../corpora/languages/language.js';
import { tokenize } from '../../corpora/languages/tokenize.js';

/** The film half of the annotations is tokenised: `was n't`, `I 'm`, `gon na`. */
const DETACHED = / (?=(?:['’](?:s|m|re|ve|ll|d)|n['’]t)\b)|(?<=\b(?:gon|wan)) (?=na\b)|(?<=\bgot) (?=ta\b)/gi;
/** The TV half has its contractions written out, and every `'d` as `had`. */
const SPELLINGS = new Map(Object.entries({ "'m": 'am', "'re": 'are', "'ve": 'have', "'ll": 'will', "'d": 'had' }));
/** Marks of the page that the annotation files keep and the script readers drop. */
const FURNITURE = /^\W*(?:cont(?:inued|inuing| ?['’]?d)?|more|v\W*o|o\W*[sc])\W*$/i;
/** Past this, only a text's start and end are read. */
const MOST_TOKENS = 200;

export const isWord = (token: string): boolean => (token.length > 1 ? token !== '...' : /[\p{L}\p{N}]/u.test(token));

export const reattach = (text: string): string => text.replace(DETACHED, '');

export function tokensOf(text: string, lang: string): string[] {
  const tokens: string[] = [];
  for (const token of tokenize(reattach(text), lang)) {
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

const COMMON = new Set(
  list(`i you he she it we they me him her us them my your his its our their the a an and or but so to of in on at for
    with is am are was were be been do does did have has had will would can ca could not n't 's that this what there
    here just no yes yeah oh well know get got go going gonna like right okay all about if up out now how why who one`),
);
const STEM_LETTERS = 5;

export const stemsOf = (tokens: readonly string[]): string[] =>
  tokens.filter((token) => isWord(token) && !COMMON.has(token)).map((word) => word.slice(0, STEM_LETTERS));
