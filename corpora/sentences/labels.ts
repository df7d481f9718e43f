import type { Cue } from '../document.js';
import { hasWords } from '../languages/characters.js';
import type { Language } from '../languages/index.js';
import { tokenize } from '../languages/tokenize.js';
import type { Habits } from './habits.js';
import type { Vocabulary } from './vocabulary.js';

const WORD = "[\\p{Lu}\\p{Lo}][\\p{L}\\p{M}\\d'’.·_-]{0,24}";
const ORDINAL = '\\d(?:st|nd|rd|th|ST|ND|RD|TH) ';
export const NAME = `(?:${ORDINAL})?${WORD}(?:(?:,? | ?/ ?)(?:${WORD}|#? ?\\d{1,2}|&|and|voice)){0,5}`;
/** A list, or a name with a title, which only capitals or chevrons tell from speech. */
const LONG_NAME = /,|(?: \S+){4}/;
/** A colon between digits is a time, and one before slashes an address. */
const COLON = ' ?[:：](?!//|(?<=\\d:)\\d)';
const LABEL = new RegExp(`^(${NAME})(,? (?:on|over|in|through) [\\p{L} .]{2,20})?${COLON} *`, 'u');
const SMALL_LABEL = new RegExp(`^(\\p{Ll}{2,12}(?: \\p{Ll}{2,12})?(?: #?\\d)?)${COLON} *`, 'u');
const LABELS = new RegExp(`(?:^|\\p{Cc})[-–—> ]*(${NAME})(?: ?[[(][^\\n\\])]{0,40}[\\])])?${COLON}`, 'gmu');
export const HAS_SMALL_LETTERS = /\p{Ll}{2}/u;
/** What follows a colon in speech more often than a label. */
const RUNS_ON = /^[\p{Ll}\d"“„«]/u;
export const HAS_CAPITALS = /\p{Lu}/u;

const MANY_LABELS = 8;

export interface Label {
  name: string;
  /** What follows the colon. */
  rest: string;
}

/** Tells speaker labels from speech that only looks like one, by what else the file holds. */
export class LabelJudge {
  private counts?: Map<string, number>;
  private labelled = 0;
  private readonly followedBySpeech = new Set<string>();
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    private readonly cues: readonly Cue[],
    private readonly lang: string,
    private readonly language: Language,
    private readonly habits: Habits,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** The `NAME:` that opens a line. After an unfinished sentence only capitals make a label. */
  find(line: string, midSentence: boolean, afterChevrons: boolean): Label | null {
    const match = LABEL.exec(line);
    if (!match) return midSentence ? null : this.findSmall(line);
    const name = match[1];
    const rest = line.slice(match[0].length);
    const doubtful = midSentence || (this.habits.cased && RUNS_ON.test(rest));
    if (doubtful && !this.standsOut(name) && !this.isRole(name) && !this.isRegular(name)) return null;
    if (afterChevrons && !this.isSpoken(name, tokenize(name, this.lang))) return { name, rest };
    let verdict = this.verdicts.get(name);
    if (verdict === undefined) {
      verdict = this.isName(name);
      this.verdicts.set(name, verdict);
    }
    return verdict ? { name, rest } : null;
  }

  /** A role in small letters, as in `man: Wait`. */
  private findSmall(line: string): Label | null {
    const match = SMALL_LABEL.exec(line);
    if (!match) return null;
    const rest = line.slice(match[0].length);
    const isRole = match[1].split(' ').every((word) => /\d/.test(word) || this.language.roles.includes(word));
    return isRole && !RUNS_ON.test(rest) ? { name: match[1], rest } : null;
  }

  private isName(name: string): boolean {
    const tokens = tokenize(name, this.lang);
    if (this.isSpoken(name, tokens)) return false;
    if (this.standsOut(name) || this.isRole(name)) return true;
    const count = this.countOf(name);
    if (LONG_NAME.test(name)) return false;
    if (tokens.length > 1 && this.isTitle(name)) return true;
    const inLabelledFile = this.isLabelledFile();
    if (!HAS_CAPITALS.test(name)) return name.length <= 12 && (inLabelledFile || count >= 5);
    if (this.habits.capitals) return tokens.length <= 2 || count >= 2;
    // Scanned subtitles often have a colon for an exclamation mark: `Bye:`.
    if (!this.followedBySpeech.has(name) && !this.vocabulary.isProperNoun(tokens[0]) && !inLabelledFile) return false;
    if (this.vocabulary.isCommonWord(tokens[0])) return this.isRegular(name);
    return inLabelledFile || (this.labelled >= MANY_LABELS && (count >= 2 || this.vocabulary.isProperNoun(tokens[0])));
  }

  private isLabelledFile(): boolean {
    return this.labelled >= Math.max(2, 0.1 * this.cues.length);
  }

  /** Whether the name recurs in a file that has the habit of labels. */
  private isRegular(name: string): boolean {
    return this.countOf(name) >= 2 && (this.isLabelledFile() || this.labelled >= MANY_LABELS);
  }

  /** Lead-ins (`Rule one:`) and clauses (`I SAID:`) are speech however they are written. */
  private isSpoken(name: string, tokens: string[]): boolean {
    const { leadIns, words } = this.language;
    if (this.standsOut(name) && tokens.length <= 3 && this.isTitle(name)) return false;
    // `THE JUDGE:`, but not `THE ANSWER:`.
    if (this.standsOut(name) && tokens.length === 2 && this.language.connectives.includes(tokens[0])) {
      return this.isSpoken(tokens[1], [tokens[1]]);
    }
    if (leadIns.includes(name.toLowerCase()) || leadIns.includes(tokens[0])) return !this.isRole(name);
    if (tokens.length > 1 && leadIns.includes(tokens[tokens.length - 1]) && !this.standsOut(name))
      return !this.isRole(name);
    const spoken = [words.firstPerson, words.secondPerson, words.question, words.yes, words.no];
    return tokens.some((token) => spoken.some((list) => list.includes(token)));
  }

  /** Capitals in a file of mixed case, or the other way round. */
  private standsOut(name: string): boolean {
    return HAS_CAPITALS.test(name) && HAS_SMALL_LETTERS.test(name) === this.habits.capitals && name.length > 1;
  }

  /** Whether it opens as `Mrs. Hale` does. */
  private isTitle(name: string): boolean {
    const title = /^(\p{L}+)\. ./u.exec(name)?.[1].toLowerCase();
    return this.language.abbreviations.some((word) => word.toLowerCase() === title);
  }

  private isRole(name: string): boolean {
    const words = name.toLowerCase().split(' ');
    return words.length <= 2 && words.some((word) => this.language.roles.includes(word));
  }

  private countOf(name: string): number {
    if (!this.counts) {
      this.counts = new Map();
      for (const { text } of this.cues) {
        if (!text.includes(':') && !text.includes('：')) continue;
        for (const { 0: label, 1: found, index } of text.matchAll(LABELS)) {
          if (this.isSpoken(found, tokenize(found, this.lang))) continue;
          this.counts.set(found, (this.counts.get(found) ?? 0) + 1);
          this.labelled++;
          const rest = text.slice(index + label.length);
          if (hasWords(rest) && !rest.trimEnd().endsWith(':')) this.followedBySpeech.add(found);
        }
      }
    }
    return this.counts.get(name) ?? 0;
  }
}
