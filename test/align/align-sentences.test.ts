import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { alignSentences } from '../../src/index.js';
import { assertCovers, inventSentences, spell } from './texts.js';

const METHODS = ['hunalign', 'bleualign'];
const shapesOf = (beads) => beads.map(({ a, aEnd, b, bEnd }) => `${aEnd - a}:${bEnd - b}`).join(' ');

const english = [
  'We left Zermatt at 4 in the morning.',
  'The snow was hard, and Anna led the rope as far as the hut.',
  'It rained.',
  'Nobody slept.',
  'On 12 July we reached the top of the Breithorn, 4164 metres above the sea.',
];
const french = [
  'Nous avons quitté Zermatt à 4 heures du matin.',
  'La neige était dure.',
  "Anna a mené la cordée jusqu'à la cabane.",
  "Il a plu, et nul n'a dormi.",
  'Le 12 juillet nous avons atteint le sommet du Breithorn, à 4164 mètres.',
];
const roughFrench = [
  'Nous avons laissé Zermatt à 4 dans le matin.',
  "La neige était dure, et Anna a mené la corde jusqu'à la hutte.",
  'Il a plu.',
  "Nul n'a dormi.",
  'Le 12 juillet nous avons atteint le haut du Breithorn, 4164 mètres sur la mer.',
];

test('splits and joins are found with no dictionary', () => {
  assert.is(shapesOf(alignSentences(english, french, { langA: 'en', langB: 'fr' })), '1:1 1:2 2:1 1:1');
});

test('both methods use a translation of either side', () => {
  for (const method of METHODS) {
    assert.is(shapesOf(alignSentences(english, french, { method, translationOfA: roughFrench })), '1:1 1:2 2:1 1:1');
    assert.is(shapesOf(alignSentences(french, english, { method, translationOfB: roughFrench })), '1:1 2:1 1:2 1:1');
  }
});

test('blank lines and decomposed accents change no pair and no score', () => {
  const pairs = (a, b) =>
    alignSentences(a, b)
      .map((bead) => [a.slice(bead.a, bead.aEnd).join(''), b.slice(bead.b, bead.bEnd).join('').normalize(), bead.score])
      .filter(([first, second]) => first + second !== '');
  const doubleSpaced = french.flatMap((line) => ['', line.normalize('NFD')]);
  assert.equal(pairs([...english, ''], doubleSpaced), pairs(english, french));
});

test('a translation of another length is refused', () => {
  assert.throws(() => alignSentences(english, french, { translationOfA: ['Un.'] }), /1 sentences, but its text has 5/);
});

/** The share of the sentences outside a cut that are paired with their own translation. */
function recallAroundCut({ seed, count, cut: [from, to], language, method }) {
  const sentences = inventSentences(count, seed);
  const kept = sentences.toSpliced(from, to - from);
  const beads = alignSentences(
    sentences.map((words) => spell(words)),
    kept.map((words) => spell(words, language)),
    { method },
  );
  const right = beads.filter(({ a, aEnd, b, bEnd }) => aEnd - a === 1 && bEnd - b === 1 && sentences[a] === kept[b]);
  return right.length / kept.length;
}

test('a long cut is crossed', () => {
  for (const method of METHODS)
    assert.ok(recallAroundCut({ seed: 1, count: 600, cut: [150, 400], language: 0, method }) > 0.99);
});

test('languages that share no word are aligned across a cut wider than the first band', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 50, max: 300 }), (seed, from) => {
      assert.ok(recallAroundCut({ seed, count: 400, cut: [from, from + 40], language: 1 }) > 0.98);
    }),
    { seed: 1, numRuns: 5 },
  );
});

test('any two texts are covered once and in order', () => {
  const text = fc.array(fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('', 'Yes.', 'No, no.')), {
    maxLength: 30,
  });
  fc.assert(
    fc.property(text, text, fc.constantFrom(...METHODS), (a, b, method) => {
      assertCovers(alignSentences(a, b, { method }), a.length, b.length);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.run();
