import { DIGIT, kindAt, kindOf, PUNCTUATION, SPACE, UNSPACED } from './characters.js';
import { languageOf } from './index.js';

const APOSTROPHE = 0x27;
const FULL_STOP = 0x2e;
const ELLIPSIS = 0x2026;
/** The folded form of characters that leave no trace in a token. */
const SILENT = 0xffff;

/** Marks and letters that are one thing in several shapes, so that languages share their punctuation. */
const SHAPES = ["'’‘`´ʼ", '"“”„«»「」『』', '?؟', ',،、', ';؛', '.。۔।', '-‐‑–—―−', 'اأإآ', 'iİ', '……'];
const ARABIC_VOWELS_AND_TATWEEL = /[\u064b-\u0652\u0670\u0640]/;

const folded = new Uint16Array(0x10000);

function learnFold(code: number): number {
  const character = String.fromCharCode(code);
  const narrow = code > 0xff00 && code < 0xff5f ? character.normalize('NFKC') : character;
  const plain = SHAPES.find((shapes) => shapes.includes(narrow)) ?? narrow.toLowerCase();
  folded[code] = ARABIC_VOWELS_AND_TATWEEL.test(character) ? SILENT : plain.charCodeAt(0);
  return folded[code];
}

const fold = (code: number, dotlessI: boolean): number =>
  dotlessI && code === 0x49 ? 0x131 : folded[code] || learnFold(code);

const HASH_SEED = 0x811c9dc5 | 0;
const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** The hash (FNV-1a) that `TokenScanner` gives a token, from the string that `tokenize` gives it. */
export function hashToken(token: string): number {
  let hash = HASH_SEED;
  for (let i = 0; i < token.length; i++) hash = mix(hash, token.charCodeAt(i));
  return hash;
}

const ELLIPSIS_HASH = hashToken('...');

/**
 * Walks over the tokens of a text without making strings.
 *
 *     for (scanner.reset(text); scanner.next(); ) use(scanner.hash);
 */
export class TokenScanner {
  /** The token's place in the text. */
  start = 0;
  end = 0;
  hash = 0;
  /** False for a punctuation mark. */
  isWord = false;
  private text = '';
  private readonly apostrophe;
  private readonly dotlessI;

  constructor(lang: string) {
    const language = languageOf(lang);
    this.apostrophe = language.apostrophe;
    this.dotlessI = language.dotlessI ?? false;
  }

  reset(text: string): void {
    this.text = text;
    this.end = 0;
  }

  /** Moves to the next token; false when there is none. */
  next(): boolean {
    const { text } = this;
    for (let at = this.end; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const kind = kindOf(code);
      if (kind === SPACE) continue;
      const first = fold(code, this.dotlessI);
      if (first === SILENT) continue;
      this.start = at;
      this.end = at + 1;
      this.hash = mix(HASH_SEED, first);
      this.isWord = kind !== PUNCTUATION || (first === APOSTROPHE && this.isInsideWord(at));
      if (!this.isWord) this.finishMark(first);
      else if (kind !== UNSPACED) this.finishWord();
      return true;
    }
    return false;
  }

  /** The token as a string. */
  token(): string {
    if (this.hash === ELLIPSIS_HASH && !this.isWord) return '...';
    let token = '';
    for (let at = this.start; at < this.end; at++) {
      const code = fold(this.text.charCodeAt(at), this.dotlessI);
      if (code !== SILENT) token += String.fromCharCode(code);
    }
    return token;
  }

  private finishMark(mark: number): void {
    if (mark !== FULL_STOP && mark !== ELLIPSIS) return;
    const { text } = this;
    while (this.end < text.length && text.charCodeAt(this.end) === text.charCodeAt(this.start)) this.end++;
    if (mark === ELLIPSIS || this.end - this.start > 1) this.hash = ELLIPSIS_HASH;
  }

  private finishWord(): void {
    const { text, dotlessI } = this;
    let { hash, end } = this;
    let shorterHash = hash;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      const kind = kindOf(code);
      if (kind === SPACE || kind === UNSPACED) break;
      const letter = fold(code, dotlessI);
      if (kind === PUNCTUATION) {
        if (letter !== APOSTROPHE || !this.isInsideWord(end)) break;
        if (this.apostrophe === 'previous') {
          hash = mix(hash, letter);
          end++;
          break;
        }
        if (this.apostrophe === 'next') {
          if (!this.isNegativeClitic(end)) break;
          if (end - this.start > 1) {
            hash = shorterHash;
            end--;
            break;
          }
        }
      }
      if (letter === SILENT) continue;
      shorterHash = hash;
      hash = mix(hash, letter);
    }
    this.hash = hash;
    this.end = end;
  }

  private isInsideWord(at: number): boolean {
    return kindAt(this.text, at - 1) >= DIGIT && kindAt(this.text, at + 1) >= DIGIT;
  }

  /** Whether the apostrophe at `at` is that of n't, which takes its n from the word before. */
  private isNegativeClitic(at: number): boolean {
    const { text } = this;
    return (
      (text.charCodeAt(at - 1) | 0x20) === 0x6e &&
      (text.charCodeAt(at + 1) | 0x20) === 0x74 &&
      kindAt(text, at + 2) < DIGIT
    );
  }
}

/**
 * Lower-cased words and punctuation marks; each character where the script has no spaces.
 *
 *     tokenize("You don't…", 'en') // you, do, n't, ...
 */
export function tokenize(text: string, lang: string): string[] {
  const scanner = new TokenScanner(lang);
  const tokens: string[] = [];
  for (scanner.reset(text); scanner.next(); ) tokens.push(scanner.token());
  return tokens;
}
