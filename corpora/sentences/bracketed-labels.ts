import type { Cue } from '../document.js';
import { hasWords } from '../languages/characters.js';
import type { Language } from '../languages/index.js';
import { HAS_CAPITALS, HAS_SMALL_LETTERS, NAME } from './labels.js';
import { namesSound } from './sounds.js';
import type { Vocabulary } from './vocabulary.js';

const WHOLE_NAME = new RegExp(`^${NAME}$`, 'u');
const BRACKETS = /[[(] ?([^[\]()\n]{2,40}?) ?[\])]/g;
/** Words in the same cue after a bracket, with no dash before them. */
const SPEECH_NEXT = /^[\s\p{Cc}]*(?:[[(][^\])]*[\])][\s\p{Cc}]*)?[^-–—[(\p{L}\d\n]*[\p{L}\d]/u;
const MANNER = /,? (?:on|over) (?:the )?(?:phone|radio|tv|pa|video|recording|intercom|speaker)$|, \p{L}+(?:ing|ly)$/iu;
const LONE_NAME = /^\p{Lu}\p{L}+(?<!ing|ly|ed|ING|LY|ED)$/u;

/** Tells a speaker in brackets from a sound in brackets, by what else the file holds. */
export class BracketedLabelJudge {
  private readonly bracketStyles = new Map<boolean, boolean>();

  constructor(
    private readonly cues: readonly Cue[],
    private readonly language: Language,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** The speaker, if that is what stands in brackets before speech, as in `[Ana] Wait`, and no sound. */
  find(bracketed: string, after: string, cueText: string): string | null {
    const hasColon = after.startsWith(':');
    const inLine = hasWords(after);
    if (!hasColon && !inLine && !SPEECH_NEXT.test(cueText.slice(cueText.indexOf(bracketed) + bracketed.length)))
      return null;
    const name = bracketed.slice(1, -1).trim().replace(MANNER, '');
    const words = name
      .toLowerCase()
      .replace(/[ _]#?\d+$/, '')
      .split(' ');
    if (words.every((word) => this.language.roles.includes(word))) return name;
    if (!WHOLE_NAME.test(name) || !HAS_CAPITALS.test(name) || namesSound(name, this.language)) return null;
    if (hasColon) return name;
    const looksLikeName =
      this.language.bracketedLabels && ((inLine && HAS_SMALL_LETTERS.test(name)) || this.isStyledAsName(name));
    const isNamePart = (word: string): boolean =>
      word.endsWith('.') ||
      this.vocabulary.isProperNoun(word) ||
      Boolean(looksLikeName && !/(?:ing|ly)$/.test(word) && !this.vocabulary.isCommonWord(word));
    return words.every(isNamePart) ? name : null;
  }

  /** Whether the file puts several lone words in brackets in this word's case, and no sound. */
  private isStyledAsName(name: string): boolean {
    if (!LONE_NAME.test(name)) return false;
    const small = HAS_SMALL_LETTERS.test(name);
    let verdict = this.bracketStyles.get(small);
    if (verdict === undefined) {
      const all = new Set(this.cues.flatMap(({ text }) => Array.from(text.matchAll(BRACKETS), (match) => match[1])));
      const alike = [...all].filter((text) => /^\p{Lu}/u.test(text) && HAS_SMALL_LETTERS.test(text) === small);
      verdict =
        alike.filter((text) => LONE_NAME.test(text)).length >= 2 &&
        !alike.some((text) => namesSound(text, this.language));
      this.bracketStyles.set(small, verdict);
    }
    return verdict;
  }
}
