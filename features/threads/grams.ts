// The words and short phrases of a text, as hashes.
import { hashToken } from '../../corpora/languages/tokenize.js';
import { mix } from '../hash.js';
import type { SceneView } from './scene-view.js';

const join = (first: number, second: number): number => mix(mix(1, first), second);

const [NAME, OWN_NAME, RARE, EDGE, ACTION, REMARK] = [
  '<name>',
  '<own>',
  '<rare>',
  '<edge>',
  '<action>',
  '<remark>',
].map(hashToken);

interface LineGrams {
  speech: number[];
  directions: number[];
}

/** Speakers' names and words that are not `known` each become one symbol, so that phrases with them are learned. */
export function gramsOf({ lines, turns, names }: SceneView, known: ReadonlySet<number>): LineGrams[] {
  const everyone = new Set(names.flat());
  return lines.map((line) => {
    const own = names[turns[line.turn].speaker];
    const symbol = (token: string): number => {
      if (everyone.has(token)) return own.includes(token) ? OWN_NAME : NAME;
      const word = hashToken(token);
      return known.has(word) ? word : RARE;
    };
    return {
      speech: speechGrams(line.tokens.map(symbol)),
      directions: [
        ...directionGrams(ACTION, line.action.map(symbol)),
        ...directionGrams(REMARK, line.remark.map(symbol)),
      ],
    };
  });
}

/** Words, pairs of words, the first and the last three, and the length. */
function speechGrams(words: number[]): number[] {
  const grams = [...words, join(EDGE, Math.round(2 * Math.log2(words.length + 1)))];
  for (let i = 1; i < words.length; i++) grams.push(join(words[i - 1], words[i]));
  for (let i = 0, opening = EDGE, closing = ~EDGE; i < 3 && i < words.length; i++) {
    opening = join(opening, words[i]);
    closing = join(closing, words[words.length - 1 - i]);
    grams.push(opening, closing);
  }
  if (words.length > 0) grams.push(join(join(EDGE, words[0]), ~words[words.length - 1]));
  return grams;
}

function directionGrams(kind: number, words: number[]): number[] {
  return words.flatMap((word, i) => [join(kind, word), join(join(kind, words[i - 1] ?? EDGE), word)]);
}
