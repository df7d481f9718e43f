import type { LabelledDocument } from '../labelled.js';
import { narrationTest } from './conventions.js';

const SECOND_WORD_IS_VERB = /^(?:\S+ ){1,2}\p{Ll}+s\b(?<! (?:is|was|has|does))/u;

/**
 * Why a script's own turns are unfit for training, or null. No subtitle confirms them, so the tests are strict:
 * each bound is about the 98th percentile of real scripts.
 */
export function findParseFault({ sentences, speakers, newTurn }: LabelledDocument): string | null {
  const turns = speakers.filter((_, i) => newTurn[i] !== false);
  const names = [...new Set(turns)].filter((name) => name !== null);
  const narrates = narrationTest(names);
  const narrated = sentences.filter(({ text }) => narrates(text) && SECOND_WORD_IS_VERB.test(text));
  if (names.length > Math.max(10, turns.length * 0.3)) return 'most of its names are not characters';
  if (narrated.length > Math.max(5, sentences.length * 0.02)) return 'its action cannot be told from its speech';
  if (sentences.length > Math.max(50, turns.length * 2.9)) return 'too few of its speeches are named';
  return null;
}
