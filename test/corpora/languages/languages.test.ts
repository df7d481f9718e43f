import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LANGUAGES, normaliseLang } from '../../../corpora/languages/index.js';
import { hashToken, TokenScanner, tokenize } from '../../../corpora/languages/tokenize.js';
import { readDocument } from '../../../src/index.js';
import { srt } from '../../helpers.js';

test('each language has its own tokens', () => {
  const tokens = (text, lang) => tokenize(text, lang).join(' ');
  assert.is(tokens("You’re sure? I DON'T know…", 'en'), "you 're sure ? i do n't know ...");
  assert.is(tokens("Qu'as-tu dit ?", 'fr'), "qu' as - tu dit ?");
  assert.is(tokens("IŞIK İzmir'de", 'tr'), "ışık izmir 'de");
  assert.is(tokens('你好吗？OK。', 'zh'), '你 好 吗 ? ok .');
  assert.is(tokens('أَنْتَ هنـــا؟', 'ar'), 'انت هنا ?');
});

test('every entry of a word list is a token that can occur', () => {
  for (const [lang, { words }] of LANGUAGES) {
    for (const word of Object.values(words).flat()) {
      assert.ok(
        [word, `a${word}`, `${word}a`].some((text) => tokenize(text, lang).includes(word)),
        `${lang}: ${word}`,
      );
    }
  }
});

test('the scanner gives the hashes of the tokens', () => {
  const text = fc.string({ unit: fc.constantFrom(..."aNnt'’I. …船ـَ؟7é") });
  fc.assert(
    fc.property(text, fc.constantFrom(...LANGUAGES.keys()), (text, lang) => {
      const scanner = new TokenScanner(lang);
      const hashes = [];
      for (scanner.reset(text); scanner.next(); ) hashes.push(scanner.hash);
      assert.equal(hashes, tokenize(text, lang).map(hashToken));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('language codes come in many forms', () => {
  assert.equal(['pt_br', 'zh-Hans', 'FRE', 'deu', 'ze_en', 'pob', '42'].map(normaliseLang), [
    'pt',
    'zh',
    'fr',
    'de',
    'en',
    'pt',
    'und',
  ]);
});

const SAMPLES = {
  en: 'Where did you put the lamp? I think that it was in the shed, but they have not seen it.',
  fr: 'Où as-tu mis la lampe ? Je crois que je l’ai laissée dans la remise.',
  de: 'Was hast du mit der Lampe gemacht? Ich will sie nicht im Schuppen lassen.',
  nl: 'Waar is de lamp? Ik had hem in de schuur gezet, maar hij was er niet.',
  tr: 'Lambayı nereye koydun? Sanırım onu kulübede bıraktım.',
  zh: '你把灯放在哪里了 我想是在棚子里',
  und: '1, 2, 3',
};

for (const [lang, line] of Object.entries(SAMPLES)) {
  test(`detects ${lang}`, async () => assert.is((await readDocument({ text: srt([[0, 2, line]]) })).lang, lang));
}

test.run();
