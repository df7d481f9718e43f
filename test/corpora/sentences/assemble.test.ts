import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readDocument } from '../../../src/index.js';
import { srt } from '../../helpers.js';
import { documentOf, sentencesOf } from './cues.js';

test('a sentence keeps its times, edges, italics and spans across cues', async () => {
  const { sentences } = await documentOf(['<i>Wait.</i> If the\ntide', 'turns, run.\nGo.']);
  const facts = ({ start, end, startsCue, endsCue, startsLine, italic }) => [
    start,
    end,
    startsCue,
    endsCue,
    startsLine,
    italic,
  ];
  assert.equal(sentences.map(facts), [
    [0, 0.667, true, false, true, true],
    [0.667, 3.5, false, false, false, false],
    [3.5, 4, false, true, true, false],
  ]);
  assert.is(sentences[1].text, 'If the tide turns, run.');
  assert.equal(sentences[1].spans, [
    { cue: 0, text: 'If the\ntide' },
    { cue: 1, text: 'turns, run.' },
  ]);
});

const CASES = [
  [
    'abbreviations',
    'en',
    ['Ask Dr. Hale or J. R. Hale.', 'Ask Mrs.', 'Hale. Thanks, hon. Bye.'],
    ['Ask Dr. Hale or J. R. Hale.', 'Ask Mrs. Hale.', 'Thanks, hon.', 'Bye.'],
  ],
  [
    'quotes and numbers',
    'en',
    ['He said, "Go." It cost 3.50. "Why?" she asked.'],
    ['He said, "Go."', 'It cost 3.50.', '"Why?" she asked.'],
  ],
  [
    'ellipses',
    'en',
    ['I thought...', '...Ines knew.', 'Well... maybe...', 'Never mind.'],
    ['I thought... ...Ines knew.', 'Well... maybe...', 'Never mind.'],
  ],
  [
    'a dash before the end of a sentence',
    'fr',
    ['Viens ici.', 'Il faut un marin', '- pour tenir la barre.\n- Non.'],
    ['Viens ici.', 'Il faut un marin pour tenir la barre.', '- Non.'],
  ],
  ['French spaces', 'fr', ['« Déjà ? » M. Roux rit. Quoi ?'], ['« Déjà ? »', 'M. Roux rit.', 'Quoi ?']],
  ['German ordinals', 'de', ['Am 3. Mai kam er. Gut.'], ['Am 3. Mai kam er.', 'Gut.']],
  ['automatic captions', 'en', ['first warm the pan', 'then add butter'], ['first warm the pan', 'then add butter']],
  [
    'cues with no closing mark',
    'en',
    ['We sail at dawn', 'Bring the rope', 'and a lamp'],
    ['We sail at dawn', 'Bring the rope and a lamp'],
  ],
  [
    'Chinese with spaces',
    'zh',
    ['等等  船还没来', '-真的吗 -真的', '走吧！快点。'],
    ['等等 船还没来', '- 真的吗', '- 真的', '走吧！', '快点。'],
  ],
  [
    'Arabic in visual order',
    'ar',
    ['.وصل القارب', 'هل أنت جاهز؟ -\n!ليس بعد -', '(تعال يا (سمير', '...انتظر'],
    ['وصل القارب.', '- هل أنت جاهز؟', '- ليس بعد!', 'تعال يا (سمير)', 'انتظر...'],
  ],
  ['the Arabic tatweel dash', 'ar', ['وصل القارب.', 'ـ جاهز؟\nـ نعم.'], ['وصل القارب.', '- جاهز؟', '- نعم.']],
];

for (const [name, lang, cues, expected] of CASES) {
  test(name, async () => assert.equal(await sentencesOf(cues, lang), expected));
}

test('a long pause ends an unfinished sentence', async () => {
  const { sentences } = await readDocument(
    {
      text: srt([
        [0, 1, 'Yes. If only'],
        [30, 31, 'we had a map.'],
      ]),
    },
    { lang: 'en' },
  );
  assert.equal(
    sentences.map(({ text }) => text),
    ['Yes.', 'If only', 'we had a map.'],
  );
});

test("OPUS's wrong splits are mended, and its ids kept", async () => {
  const text = '<document><s id="1">Ask Mr.</s><s id="2">Hale. - No.</s></document>';
  const { sentences } = await readDocument({ text }, { lang: 'en' });
  assert.equal(
    sentences.map(({ text, id, laterIds }) => [text, id, laterIds]),
    [
      ['Ask Mr. Hale.', '1', ['2']],
      ['No.', '2', undefined],
    ],
  );
});

test('lang picks the side of bilingual cues', async () => {
  const cues = ['船来了\nThe boat is here.', 'OK\nOK.', '-走吗 -走\n- Shall we?\n- Yes.'];
  assert.equal(await sentencesOf(cues, 'zh'), ['船来了', 'OK', '- 走吗', '- 走']);
  assert.equal(await sentencesOf(cues, 'en'), ['The boat is here.', 'OK.', '- Shall we?', '- Yes.']);
});

test('lang picks a side where both share a line, or some cues lack one', async () => {
  const sides = [
    ['船来了', 'The boat is here.'],
    ['他是 FBI 的人', 'He is FBI.'],
    ['走吗？', 'Shall we?'],
  ];
  const layouts = [sides.map((pair) => pair.join(' ')), sides.map((pair) => pair.toReversed().join(' '))];
  layouts.push([sides[0].join('\n'), ...sides[1], sides[2].join('\n'), '42']);
  for (const cues of layouts) {
    for (const [side, lang] of ['zh', 'en'].entries()) {
      assert.equal(
        (await sentencesOf(cues, lang)).slice(0, 3),
        sides.map((pair) => pair[side]),
      );
    }
  }
});

test('lang picks one of twin cues', async () => {
  const text = srt([
    [0, 1, '船が来た'],
    [0, 1, '船来了'],
    [2, 3, '何'],
    [2, 3, '什么'],
    [4, 5, '行こう'],
    [4, 5, '走吧'],
  ]);
  const { lang, sentences } = await readDocument({ text });
  assert.equal([lang, ...sentences.map(({ text }) => text)], ['zh', '船来了', '什么', '走吧']);
});

test('lang picks a side in one script, and one language on two lines loses neither', async () => {
  const english = [
    'The boat will not leave before the morning.',
    'Where did you put the lamp and the rope?',
    'I think that they are still in the shed.',
  ];
  const french = [
    'Le bateau ne partira pas avant le matin.',
    'Où as-tu mis la lampe et la corde ?',
    "Je crois qu'elles sont encore dans la remise.",
  ];
  const twice = (lines) => [...lines, ...lines];
  const cues = twice(english.map((line, i) => `${line}\n${french[i]}`));
  assert.equal(await sentencesOf(cues, 'fr'), twice(french));
  assert.equal(await sentencesOf(cues, 'en'), twice(english));
  assert.is((await sentencesOf(twice(english.map((line) => `${line}\n${line}`)))).length, 12);
});

test('whatever the marks, no word is lost or moved, and the spans spell each sentence', async () => {
  const token = fc.constantFrom(
    'tide',
    'Rope',
    'Mr.',
    'I',
    '7',
    '船',
    '.',
    '?',
    '...',
    ',',
    '-',
    '--',
    '>>',
    '"',
    '<i>',
    '</i>',
    '\nNow',
    '[wind]',
  );
  const cue = fc
    .array(fc.tuple(token, fc.constantFrom(' ', ' ', '')), { maxLength: 12 })
    .map((parts) => `So ${parts.flat().join('')}`);
  const letters = (text) => text.replace(/<\/?i>|\[wind\]|[^\p{L}\d]/gu, '');
  await fc.assert(
    fc.asyncProperty(fc.array(cue, { minLength: 1, maxLength: 6 }), async (own) => {
      const cues = own.flatMap((text) => [text, 'Plain words here.', 'And more of them.']);
      const { sentences } = await documentOf(cues);
      assert.is(letters(sentences.map(({ text }) => text).join('')), letters(cues.join('')));
      for (const [i, { text, spans, start, end }] of sentences.entries()) {
        assert.is(spans.map((span) => span.text.replaceAll('\n', ' ')).join(' '), text);
        assert.is(text, text.trim());
        assert.ok(start <= end && (i === 0 || sentences[i - 1].end <= start));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.run();
