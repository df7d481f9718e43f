import { UsageError } from '../corpora/errors.js';
import { tokenize } from '../corpora/languages/tokenize.js';
import type { Bead } from './bead.js';
import { filledLines, withBlankLines } from './blank-lines.js';
import { alignByBleu } from './bleualign-style.js';
import { alignByLength } from './hunalign-style.js';
import type { TokenLists } from './numbered-text.js';

export interface SentenceAlignmentOptions {
  langA?: string;
  langB?: string;
  /** `hunalign` by default. `bleualign` needs a translation, unless both texts are in one language. */
  method?: 'hunalign' | 'bleualign';
  /** `a` in the language of `b`, sentence for sentence. A rough machine translation is enough. */
  translationOfA?: readonly string[];
  translationOfB?: readonly string[];
}

const tokenizeAll = (sentences: readonly string[], indices: number[], lang = 'und'): TokenLists =>
  indices.map((i) => tokenize(sentences[i].normalize(), lang));

/**
 * Aligns a text with its translation, sentence by sentence. The beads cover both in order; blank lines are skipped.
 *
 * @example
 * alignSentences(['Hello. How are you?'], ['Bonjour.', 'Ça va ?']); // one bead: a 0 to 1, b 0 to 2
 */
export function alignSentences(
  a: readonly string[],
  b: readonly string[],
  options: SentenceAlignmentOptions = {},
): Bead[] {
  const { langA, langB, translationOfA, translationOfB } = options;
  for (const [text, translation = text] of [
    [a, translationOfA],
    [b, translationOfB],
  ] as const) {
    if (translation.length !== text.length)
      throw new UsageError(`a translation has ${translation.length} sentences, but its text has ${text.length}`);
  }
  const [aFilled, bFilled] = [filledLines(a), filledLines(b)];
  const [aTokens, bTokens] = [tokenizeAll(a, aFilled, langA), tokenizeAll(b, bFilled, langB)];
  const views: [TokenLists, TokenLists][] = [];
  if (translationOfA) views.push([tokenizeAll(translationOfA, aFilled, langB), bTokens]);
  if (translationOfB) views.push([aTokens, tokenizeAll(translationOfB, bFilled, langA)]);
  const beads =
    options.method === 'bleualign'
      ? alignByBleu(...(views[0] ?? [aTokens, bTokens]))
      : alignByLength(aTokens, bTokens, { views });
  return withBlankLines(beads, [aFilled, a.length], [bFilled, b.length]);
}
