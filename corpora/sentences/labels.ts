import type { Cue } from '../document.js';
import { hasWords } from '../languages/characters.js';
import type { Language } from '../languages/index.js';
import { tokenize } from '../languages/tokenize.js';
import type { Habits } from './habits.js';
import { namesSound } from './sounds.js';

const WORD = "[\\p{Lu}\\p{Lo}][\\p{L}\\p{M}\\d'’.·_-]{0,24}";
const NAME = `${WORD}(?: (?:${WORD}|#? ?\\d{1,2}|&|and)){0,3}`;
/** A colon between digits is a time, and one before slashes an address. */
const COLON = ' ?[:：](?!//|(?<=\\d:)\\d)';
const LABEL = new RegExp(`^(${NAME})(,? (?:on|over|in|through) [\\p{L} .]{2,20})?${COLON} *`, 'u');
const LABELS = new RegExp(`(?:^|\\p{Cc})[-–—> ]*(${NAME})(?: ?[[(][^\\n\\])]{0,40}[\\])])?${COLON}`, 'gmu');
const WHOLE_NAME = new RegExp(`^${NAME}$`, 'u');
const CASED_WORDS = /(?<=[\p{Ll},] )\p{Lu}\p{L}+|(?<!\p{L})\p{Ll}+/gu;
const HAS_SMALL_LETTERS = /\p{Ll}{2}/u;
/** What follows a colon in speech more often than a label. */
const RUNS_ON = /^[\p{Ll}\d"“„«]/u;
const HAS_CAPITALS = /\p{Lu}/u;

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
  private words?: Set<string>;
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    private readonly cues: readonly Cue[],
    private readonly lang: string,
    private readonly language: Language,
    private readonly habits: Habits,
  ) {}

  /** The `NAME:` that opens a line. After an unfinished sentence only capitals make a label. */
  find(line: string, midSentence: boolean): Label | null {
    const match = LABEL.exec(line);
    if (!match) return null;
    const name = match[1];
    const rest = line.slice(match[0].length);
    const doubtful = midSentence || (this.habits.cased && RUNS_ON.test(rest));
    if (doubtful && !this.standsOut(name) && !this.isRole(name) && !this.isRegular(name)) return null;
    let verdict = this.verdicts.get(name);
    if (verdict === undefined) {
      verdict = this.isName(name);
      this.verdicts.set(name, verdict);
    }
    return verdict ? { name, rest } : null;
  }

  /** Whether what stands in brackets before speech is its speaker, as in `[Ana] Wait`, and no sound. */
  isBracketedName(text: string, after: string): boolean {
    const words = text
      .toLowerCase()
      .replace(/ #?\d+$/, '')
      .split(' ');
    if (words.every((word) => this.language.roles.includes(word))) return true;
    if (!WHOLE_NAME.test(text) || !HAS_CAPITALS.test(text) || namesSound(text, this.language)) return false;
    if (after.startsWith(':')) return true;
    const looksLikeName = hasWords(after) && HAS_SMALL_LETTERS.test(text) && this.language.soundStems !== undefined;
    return words.every(
      (word) =>
        word.endsWith('.') ||
        this.isProperNoun(word) ||
        (looksLikeName && !/(?:ing|ly)$/.test(word) && !this.isCommonWord(word)),
    );
  }

  private isName(name: string): boolean {
    const tokens = tokenize(name, this.lang);
    if (this.isSpoken(name, tokens)) return false;
    if (this.standsOut(name) || this.isRole(name)) return true;
    const count = this.countOf(name);
    const inLabelledFile = this.isLabelledFile();
    if (!HAS_CAPITALS.test(name)) return name.length <= 12 && (inLabelledFile || count >= 5);
    if (this.habits.capitals) return tokens.length <= 2 || count >= 2;
    if (this.isCommonWord(tokens[0])) return this.isRegular(name);
    return inLabelledFile || (this.labelled >= MANY_LABELS && (count >= 2 || this.isProperNoun(tokens[0])));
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

  private isRole(name: string): boolean {
    const words = name.toLowerCase().split(' ');
    return words.length <= 2 && words.some((word) => this.language.roles.includes(word));
  }

  private countOf(name: string): number {
    if (!this.counts) {
      this.counts = new Map();
      for (const { text } of this.cues) {
        if (!text.includes(':') && !text.includes('：')) continue;
        for (const [, found] of text.matchAll(LABELS)) {
          if (this.isSpoken(found, tokenize(found, this.lang))) continue;
          this.counts.set(found, (this.counts.get(found) ?? 0) + 1);
          this.labelled++;
        }
      }
    }
    return this.counts.get(name) ?? 0;
  }

  private isCommonWord(word: string): boolean {
    return this.vocabulary().has(word);
  }

  private isProperNoun(word: string): boolean {
    return this.vocabulary().has(word[0].toUpperCase() + word.slice(1)) && !this.isCommonWord(word);
  }

  /** Words in small letters, and those that keep a capital in the middle of a sentence. */
  private vocabulary(): Set<string> {
    this.words ??= new Set(
      this.cues
        .map((cue) => cue.text)
        .join('\n')
        .replace(/\[[^[\]]*\]|\([^()]*\)/g, '')
        .match(CASED_WORDS),
    );
    return this.words;
  }
}
