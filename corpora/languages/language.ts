/** Closed classes of words. Each entry is one token as `tokenize` gives it. */
export interface WordLists {
  firstPerson: string[];
  secondPerson: string[];
  negation: string[];
  question: string[];
  auxiliary: string[];
  yes: string[];
  no: string[];
}

/** All that is particular to one language, as data. */
export interface Language {
  /** Which token keeps an apostrophe inside a word: the `next` (you 're), the `previous` (j' ai), or `both` as one word. */
  apostrophe: 'next' | 'previous' | 'both';
  /** Whether the capital I is that of the dotless ı. */
  dotlessI?: boolean;
  /** Whether a full stop after a number makes an ordinal. */
  dottedOrdinals?: boolean;
  /** Whether round brackets in a line of speech set off names. */
  bracketedNames?: boolean;
  /** Whether a capitalised word in brackets before speech is more often its speaker than a sound. */
  bracketedLabels?: boolean;
  /** Without their last full stop, which ends no sentence. One with a capital is an ordinary word without it. */
  abbreviations: string[];
  /** Lower-cased words that a sentence can hardly end on. */
  connectives: string[];
  /** Lower-cased words that stand for a speaker in a label, as in `Man:`. */
  roles: string[];
  /** Lower-cased words that are spoken before a colon, as in `Listen:`. */
  leadIns: string[];
  /** How the lower-cased words that describe sounds begin. */
  soundStems?: string[];
  words: WordLists;
}

export const list = (words: string): string[] => words.trim().split(/\s+/);
