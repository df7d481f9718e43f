import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { assertInputError, read, rows, rowsOf, textsOf } from './cues.js';

const time = (id, value) => `<time id="${id}" value="${value}" />\n`;
const words = (tokens) =>
  tokens
    .split(' ')
    .map((token, i) => `<w id="1.${i}">${token}</w>\n`)
    .join('');
const document = (...sentences) =>
  `<?xml version="1.0"?>\n<document>\n${sentences.map((body, i) => `<s id="${i + 1}">\n${body}</s>\n`).join('')}</document>\n`;

test('blocks become cues, and sentences marks with ids', async () => {
  const subtitles = await read(
    document(
      time('T1S', '00:00:01,000') + words('Wait .'),
      `${words('- For')}${time('T1E', '00:00:2,5')}${time('T2S', '00:01:67,829')}<i>${words('whom ?')}</i>${time('T2E', '00:02:09:000')}`,
      words('Me .') + time('T3E', '00:02:11,'),
    ),
  );
  assert.equal(rows(subtitles), [
    [1, 2.5, '§Wait. §- For'],
    [127.829, 129, '‹whom?›'],
    [null, 131, '§Me.'],
  ]);
  assert.equal(
    subtitles.cues.map((cue) => cue.sentenceIds),
    [['1', '2'], [], ['3']],
  );
});

test('tokens of every release become normal text', async () => {
  for (const [tokens, text] of [
    ["You' re sure it' s Ann' s ?", "You're sure it's Ann's?"],
    ["You 're sure , I don 't care .", "You're sure, I don't care."],
    ["I do n't know , ma ' am .", "I don't know, ma'am."],
    ["Get ' em , we 're goin ' to the boys ' room .", "Get 'em, we're goin' to the boys' room."],
    ['He said " no " ( twice ) ... and left .', 'He said "no" (twice)... and left.'],
    ["... and ' maybe ' is well- known .", "...and 'maybe' is well-known."],
    ["C' est l 'heure , n' est- ce pas ?", "C'est l'heure, n'est-ce pas?"],
    ['- ¿ Cuánto ? - $ 1, 000 o 5 % a las 10 : 30 .', '- ¿Cuánto? - $1,000 o 5% a las 10:30.'],
    ['&lt;i&gt;Far away&lt;/ i&gt;', '‹Far away›'],
    ['我们 走 吧 。', '我们走吧。'],
    ['我们现在就走吧 外面已经下雨了', '我们现在就走吧 外面已经下雨了'],
  ]) {
    assert.equal(await textsOf(document(words(tokens))), [`§${text}`]);
  }
});

test('raw text is left as it is, and parsed text follows its own spacing', async () => {
  assert.equal(await textsOf(document('\nQuoi ? Tom &amp; moi&#4;.\n')), ['§Quoi ? Tom & moi .']);
  const parsed =
    '<w id="1" misc="SpaceAfter=No">Oui</w><w id="2" upos="PUNCT">,</w><w id="3" upos="X">toi</w><w upos="PUNCT">!</w>';
  assert.equal(await textsOf(document(parsed)), ['§Oui, toi !']);
});

test('repeated text and repeated times count once', async () => {
  const block = (text) =>
    `${time('T1S', '00:00:01,000')}${words(text)}<text>${text}</text>${time('T1E', '00:00:02,000')}`;
  assert.equal(await rowsOf(document(block('One'), block('Two'))), [[1, 2, '§One §Two']]);
});

test('a speaker attribute is a voice, in each block of its sentence', async () => {
  const xml = document(`${time('T1S', '00:00:01,000')}One${time('T2S', '00:00:02,000')}two.`, 'Three.');
  assert.equal(await rowsOf(xml.replace('<s id="1"', '<s id="1" speaker="Ona"')), [
    [1, null, '§@One', 'Ona'],
    [2, null, '@two. §@Three.', 'Ona', ''],
  ]);
});

test('meta and the path give the film and the language', async () => {
  const meta =
    '<meta><source><genre>Comedy,Drama</genre><year>2003</year></source><subtitle><language>Hebrew</language></subtitle></meta>';
  const xml = document('Hello.');
  const facts = async (text, source) => (({ lang, film }) => [lang, film])(await read(text, source));
  assert.equal(await facts(xml.replace('</document>', `${meta}</document>`), 'a.xml'), [
    'he',
    { year: 2003, genre: ['Comedy', 'Drama'] },
  ]);
  assert.equal(await facts(xml, 'raw/pt_br/2010/12345/9.xml.gz'), ['pt', { imdb: 'tt0012345', year: 2010 }]);
  assert.equal(await facts(xml, 'en/Action/1977/4_79_10_title.xml.gz'), ['en', { year: 1977, genre: ['Action'] }]);
  assert.equal(await facts(xml, 'a.xml'), [null, null]);
});

test('a document cut anywhere is refused', async () => {
  const xml = document(time('T1S', '00:00:01,000') + words('One two')).trimEnd();
  for (let length = 2; length < xml.length - 1; length++)
    await assertInputError(read(xml.slice(0, length)), /truncated|no subtitle/);
});

test('wrong nesting is refused with its line', () =>
  assertInputError(read(document(`${words('a b c')}<w id="9">d\n`)), /sample:8: not well-formed XML/));

test('regular sentences, which skip the XML parser, read and fail as they would with it', async () => {
  const piece = fc.constantFrom(
    ...[words('Not yet .'), words('Tom &amp; I &#4;'), '<w alternative="l" id="2">I</w>', ' raw text ', '<sentBreak/>'],
    ...[
      time('T1S', '00:00:01,000'),
      time('T1E', '00:00:2,5'),
      `<i>${words('far off')}</i>`,
      '<i>',
      '</i>',
      '<s id="9">',
    ],
  );
  const bodies = fc.array(fc.array(piece, { maxLength: 4 }), { maxLength: 4 });
  const outcome = (xml) => read(xml).then(rows, ({ message }) => message);
  const property = fc.asyncProperty(bodies, async (sentences) => {
    const xml = document(...sentences.map((pieces) => pieces.join('')));
    assert.equal(await outcome(xml), await outcome(xml.replace('<document>', '<document><!-- irregular -->')));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.run();
