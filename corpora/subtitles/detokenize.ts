// Joins OPUS tokens into normal text. The releases differ: "don' t", "don 't", "do n't" and "don ' t" all occur.
import { MARK } from '../document.js';

/** Parts the blocks of a document, which is worked on whole: a quotation may span several. */
const BLOCK = '\0';
const EDGE = `[${BLOCK}${MARK.sentence}${MARK.voice}${MARK.italicOn}]`;
const LETTER = '[A-Za-zÀ-ɏͰ-ӿ]';
const WORD_END = `(?!${LETTER})`;
/** Scanned subtitles have I for l. */
const CLITIC = `(?:[stmdSTMD]|re|ve|ll|am|clock|RE|VE|LL|II)${WORD_END}`;
const CLIPPED = `(?:em|[cC]ause|[tT]ill?|bout|round|[tT]is|n)${WORD_END}`;
const ELIDED = `(?<!${LETTER})(?:[cdjlmnstCDJLMNST]|[a-zA-Z]{0,6}[qQ]u|[aA]ujourd)`;

/** The spaces that a tokeniser added. Each pattern is tried just after a space. */
const ADDED_SPACES = [
  String.raw`(?<!${EDGE}- )(?=[,;:!?%)\]}”…،؟؛]|\.(?!\d))`,
  String.raw`(?<=[(\[{¿¡„$£] |${EDGE}(?:- )?(?:\.{2,4}|…) )`,
  `(?=--)(?<=${LETTER} )|(?=-)(?<=${LETTER}- )`,
  String.raw`(?=[A-Z]\.)(?<=\b[A-Z]\. )`,
  // Only a split inside a word leaves a hyphen, an apostrophe or a number's separator on the end of a token.
  `(?<=(?:${LETTER}|\\d)- )(?=${LETTER}|\\d)`,
  `(?<=${LETTER}['’] )(?=${LETTER})(?<!(?:\\w\\win|\\w\\ws|\\bpo)['’] )`,
  `(?<=['’] )(?=${CLITIC})`,
  String.raw`(?<=\d[,.:] |\d : )(?=\d\d)`,
  // Dutch 't and 'n are words of their own.
  `(?=['’](?!t |${CLIPPED})${LETTER}|n['’]t${WORD_END}|['’] ${CLITIC})(?<=(?:${LETTER}|[\\d.]) )`,
  `(?=['’]t )(?<=n )`,
  String.raw`(?<=www ?\. )|(?<=\. )(?=(?:com|org|net)\b)`,
];
const ADDED_SPACE = new RegExp(` (?:${ADDED_SPACES.join('|')})`, 'g');

const LONE_QUOTE = new RegExp(`["'“](?<=[ ([]["'“]|${EDGE}["'“])(?!${LETTER}|\\d)`, 'g');
const OPENS = new RegExp(`(?:${EDGE}(?:- )?|[:([] ?)$`);
const CLOSES = new RegExp(`^(?:[${BLOCK}${MARK.italicOff},.;:!?)]| ${MARK.sentence})`);
const BEFORE_ELISION = new RegExp(`${ELIDED} $`);
const STARTS_CLIPPED = new RegExp(`^ ${CLIPPED}`);

const UNSPACED = '[\\u3001-\\u30ff\\u3400-\\u9fff\\uff01-\\uff5e]';
const UNSPACED_TOKEN = new RegExp(`${UNSPACED}+`, 'g');
const BETWEEN_UNSPACED = new RegExp(`(?<=${UNSPACED}) (?=${UNSPACED})`, 'g');
const AT_WIDE_PUNCTUATION = / (?=[。，！？、：；）」』》])|(?<=[（「『《，、：；]) /g;

/** Takes each block of a document as tokens with spaces between them. */
export function detokenize(blocks: readonly string[]): string[] {
  const tokens = BLOCK + blocks.join(BLOCK) + BLOCK;
  const text = attachQuotes(joinUnspacedScripts(tokens).replace(ADDED_SPACE, ''));
  return text.split(BLOCK).slice(1, -1);
}

/** In Chinese and Japanese a space is the tokeniser's if the tokens are words, and the subtitler's if they are clauses. */
function joinUnspacedScripts(text: string): string {
  const tokens = text.slice(0, 20_000).match(UNSPACED_TOKEN);
  if (!tokens) return text;
  const areWords = tokens.join('').length < 2.5 * tokens.length;
  return (areWords ? text.replace(BETWEEN_UNSPACED, '') : text).replace(AT_WIDE_PUNCTUATION, '');
}

/** Joins each quotation mark or apostrophe that stands alone to the word that it belongs to. */
function attachQuotes(text: string): string {
  const open = new Set<string>();
  let joined = '';
  let from = 0;
  for (const { 0: mark, index } of text.matchAll(LONE_QUOTE)) {
    const [before, after] = [text.slice(Math.max(0, index - 12), index), text.slice(index + 1, index + 9)];
    const side =
      (mark === "'" && apostropheSide(before, after, open.has(mark))) || quoteSide(mark, before, after, open);
    const left = text.slice(from, index);
    joined += (side !== 'next' && left.endsWith(' ') ? left.slice(0, -1) : left) + mark;
    from = index + (side !== 'previous' && after[0] === ' ' && after[1] !== MARK.sentence ? 2 : 1);
  }
  return joined + text.slice(from);
}

type Side = 'previous' | 'next' | 'both';

function apostropheSide(before: string, after: string, inQuotes: boolean): Side | null {
  if (BEFORE_ELISION.test(before)) return 'both';
  if (STARTS_CLIPPED.test(after)) return 'next';
  return !inQuotes && /(?:in|IN|s|\ban|\bo) $/.test(before) ? 'previous' : null;
}

function quoteSide(mark: string, before: string, after: string, open: Set<string>): Side {
  const opens = OPENS.test(before) || (!CLOSES.test(after) && (mark === '“' || !open.has(mark)));
  if (opens) open.add(mark);
  else open.delete(mark);
  return opens ? 'next' : 'previous';
}
