import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Describer } from '../../dist/features/describe.js';
import { Extractor, MOST_HASHES } from '../../dist/features/extractor.js';
import { readDocument } from '../../dist/src/index.js';
import { readLinearModel } from '../../dist/src/models.js';
import { srt } from '../helpers.js';

const { tags } = await readLinearModel('linear');
const read = (cues, lang = 'en') => readDocument({ text: srt(cues) }, { lang });
const scene = await read([
  [1, 2, 'Can you row, Marta?'],
  [3.2, 5, '- No, I never learnt.\n- You never learnt?'],
  [5.1, 6, '<i>Take the oars, Marta.</i>'],
  [6.1, 7, 'Take the rope, Marta.'],
]);

function hashesAt(table, i) {
  const hashes = new Int32Array(MOST_HASHES);
  return hashes.slice(0, table.writeHashes(i, hashes, 0));
}

function featuresAt(i, speech = scene, siblings = undefined) {
  const table = new Extractor(tags).extract(speech, speech.lang, siblings);
  const describer = new Describer(table, speech);
  return Array.from(hashesAt(table, i), (_, index) => describer.describe(i, index));
}

for (const [family, boundary, feature] of [
  ['timing', 1, 'gap: 1 to 1.4 s'],
  ['punctuation', 1, 'closing mark: ? (the line before)'],
  ['lexical', 1, '“never learnt” in this line'],
  ['pos', 3, 'imperative: yes (this line)'],
  ['visual', 2, 'starts a cue: no (this line)'],
  ['length', 2, 'words: 3 to 4 (this line)'],
  ['adjacency', 1, 'yes or no after a polar question: yes'],
  ['adjacency', 1, 'pronouns across it: you, then I'],
  ['edit-distance', 4, 'only word changed: “rope”'],
  ['global', 3, 'character name: called later (this line)'],
  ['neighbours', 1, 'dash: yes (the next line)'],
  ['layout', 3, 'italics: yes (this line)'],
  ['habits', 1, 'share of dashes within cues: 0.7 or more (the file)'],
])
  test(`${family}: ${feature}`, () => {
    assert.ok(featuresAt(boundary).includes(feature), featuresAt(boundary).join('\n'));
    const [all, rest] = [[], [family]].map((without) => new Extractor(tags, without).extract(scene, 'en'));
    assert.not.equal(hashesAt(rest, boundary), hashesAt(all, boundary));
  });

test('alignment: siblings that make one sentence of the two', () => {
  const siblings = { aligned: Uint8Array.of(0, 2, 2, 0, 0), merged: Uint8Array.of(0, 0, 2, 0, 0) };
  assert.ok(featuresAt(1, scene, siblings).includes('one sentence in: none of the siblings'));
  assert.ok(featuresAt(2, scene, siblings).includes('one sentence in: most siblings'));
});

test('words that do one job in different languages are one feature', async () => {
  for (const [lang, text] of Object.entries({
    en: 'But why?',
    de: 'Aber warum?',
    tr: 'Ama neden?',
    zh: '可是为什么？',
  })) {
    const speech = await read(
      [
        [1, 2, text],
        [3, 4, text],
      ],
      lang,
    );
    assert.ok(featuresAt(1, speech).includes('opens with: but (this line)'), lang);
  }
});

test('speaker names never reach the features', () => {
  const named = { ...scene, sentences: scene.sentences.map((sentence, i) => ({ ...sentence, speaker: `S${i % 2}` })) };
  const [a, b] = [scene, named].map((speech) => new Extractor(tags).extract(speech, 'en').values);
  assert.equal(a, b);
});

test.run();
