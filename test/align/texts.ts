import * as assert from 'uvu/assert';
import { seededRandom } from '../../classifiers/random.js';

/** Sentences as lists of word numbers, a few of them common and most rare, as in a language. */
export function inventSentences(count, seed) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () =>
    Array.from({ length: 4 + Math.floor(random() ** 2 * 20) }, () => Math.floor(3000 ** random())),
  );
}

/** Writes a sentence in one of two languages that share no word. */
export function spell(words, language = 0) {
  const letters = ['bdfgaeklmo', 'prstiuvwzy'][language];
  const text = words.map((word) => String(word + 10).replace(/\d/g, (digit) => letters[digit])).join(' ');
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/** The beads take every sentence of both texts once, in order. */
export function assertCovers(beads, aLength, bLength) {
  let end = [0, 0];
  for (const { a, aEnd, b, bEnd, score } of beads) {
    assert.equal([a, b], end);
    assert.ok(aEnd + bEnd > a + b && Number.isFinite(score));
    end = [aEnd, bEnd];
  }
  assert.equal(end, [aLength, bLength]);
}
