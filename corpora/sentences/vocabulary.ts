import type { Cue } from '../document.js';

const CASED_WORDS = /(?<=[\p{Ll},] )\p{Lu}\p{L}+|(?<!\p{L})\p{Ll}+/gu;

/** What a file's own speech shows of its words. It is gathered when first asked for. */
export class Vocabulary {
  private words?: Set<string>;

  constructor(private readonly cues: readonly Cue[]) {}

  isCommonWord(word: string): boolean {
    return this.all().has(word);
  }

  isProperNoun(word: string): boolean {
    return this.all().has(word[0].toUpperCase() + word.slice(1)) && !this.isCommonWord(word);
  }

  /** Words in small letters, and those that keep a capital in the middle of a sentence. */
  private all(): Set<string> {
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
