import { hashToken } from '../../corpora/languages/tokenize.js';
import { CLASS, NAME_ROLE } from './lexicon.js';
import { COMMA, isSetOff, type Word, type Words } from './words.js';

/** Punctuation that features tell apart. */
export const MARKS = ['none', 'other', '.', '?', '!', '...', '-', ',', ':', '"', '?!'];
const MARK_BY_HASH = new Map(MARKS.map((mark, i) => [hashToken(mark), i]));
const [OTHER, EXCLAMATION, QUOTE, ASTONISHMENT] = ['other', '!', '"', '?!'].map((mark) => MARKS.indexOf(mark));
const QUESTION = MARKS.indexOf('?');

const PERSONS = CLASS.firstPerson | CLASS.secondPerson;

/** What one pass over a sentence's tokens finds. */
export class Wording {
  /** Its words, without punctuation. */
  readonly words: Word[] = [];
  /** Characters, with an ideograph as three, so that lengths compare across scripts. */
  size: number;
  /** Indexes into `MARKS`. */
  openingMark = 0;
  closingMark = 0;
  endsInQuote = false;
  commas = 0;
  /** Whether a mark follows the opening word or phrase, as in "Well, …". */
  pausesAfterOpening = false;
  /** `CLASS` bits: of all words, of the first, and of the first and last personal pronouns. */
  classes = 0;
  openingClasses = 0;
  firstPerson = 0;
  lastPerson = 0;
  /** Indexes into `ROLES`, for the first, second and last word or listed phrase. */
  firstRole = 0;
  secondRole = 0;
  lastRole = 0;
  hasName = false;
  /** The name that the sentence calls someone by. */
  addressee: Word | null = null;

  constructor({ tokens, starts }: Words, index: number, characters: number) {
    const from = starts[index];
    const to = starts[index + 1];
    this.size = characters;
    let phrases = 0;
    let phraseEnd = from;
    for (let at = from; at < to; at++) {
      const word = tokens[at];
      if (word.isMark) {
        if (word.hash === COMMA) this.commas++;
        continue;
      }
      this.words.push(word);
      if (word.isIdeograph) this.size += 2;
      if (word.isName) {
        this.hasName = true;
        if (isSetOff(tokens, at, from, to)) this.addressee = word;
      }
      if (at < phraseEnd) continue;
      phraseEnd = this.readPhrase(tokens, at, to, phrases);
      if (phrases++ === 0) this.pausesAfterOpening = phraseEnd < to - 1 && tokens[phraseEnd].isMark;
    }
    if (from < to && tokens[from].isMark) this.openingMark = markOf(tokens[from]);
    for (let at = to - 1; at >= from && tokens[at].isMark; at--) this.readClosingMark(markOf(tokens[at]));
  }

  get asks(): boolean {
    return this.closingMark === QUESTION || this.closingMark === ASTONISHMENT;
  }

  /** Takes the longest listed phrase that starts at `start`, or else the one word, and gives its end. */
  private readPhrase(tokens: readonly Word[], start: number, to: number, position: number): number {
    let role = tokens[start].isName ? NAME_ROLE : 0;
    let classes = 0;
    let end = start + 1;
    for (let entry = tokens[start].entry, at = end; entry !== undefined; at++) {
      if (entry.role !== 0) {
        role = entry.role;
        classes = entry.classes;
        end = at;
      }
      entry = at < to ? entry.next?.get(tokens[at].hash) : undefined;
    }
    if (position === 0) {
      this.firstRole = role;
      this.openingClasses = classes;
    } else if (position === 1) this.secondRole = role;
    this.lastRole = role;
    this.classes |= classes;
    if (classes & PERSONS) {
      this.lastPerson = classes & PERSONS;
      this.firstPerson ||= this.lastPerson;
    }
    return end;
  }

  /** Called from the last mark backwards. */
  private readClosingMark(mark: number): void {
    const later = this.closingMark;
    if (mark === QUOTE) this.endsInQuote = true;
    else if ((mark === QUESTION && later === EXCLAMATION) || (mark === EXCLAMATION && later === QUESTION))
      this.closingMark = ASTONISHMENT;
    else if (later <= OTHER || mark === QUESTION) this.closingMark = mark;
  }
}

const markOf = (word: Word): number => MARK_BY_HASH.get(word.hash) ?? OTHER;
