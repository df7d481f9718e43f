import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readDocument, readSubtitles } from '../../../src/index.js';
import { fixture, srt } from '../../helpers.js';
import { assertInputError, read, rows, rowsOf, textsOf } from './cues.js';

test('loose timestamps', async () => {
  assert.equal(rows(await readSubtitles(fixture('reports/01-loose-timestamps.srt'))), [
    [1, 3, 'The ferry left early.'],
    [3.5, 5.25, 'We can swim.'],
    [6.4, 8.25, 'In this weather?'],
  ]);
  for (const times of [
    '00:00:01:500 --> 00:00:02:250',
    '00:01.5-->00:02.25',
    '00:00:01;500 - -> 00:00:02;250',
    '00：00：01，500\xa0-->\xa000：00：02，250',
    '00: 00: 01,500 -> 00: 00: 02,250',
    '00:00:01,500 00:00:02,250',
    '00:00:01,500 --> 00:00:02,250 X1:10 X2:600 Y1:5 Y2:60',
    '1 00:00:01,500 --> 00:00:02,250',
  ]) {
    assert.equal(await rowsOf(`${times}\nHello.\n`), [[1.5, 2.25, 'Hello.']], times);
  }
});

test('terminal colours are no text', async () => {
  assert.equal(await textsOf(srt([[1, 2, '\x1b[38;5;71mHello\x1b[0m [0m].']])), ['Hello [0m].']);
});

test('a mistyped time costs no text', async () => {
  assert.equal(await rowsOf('1\n00:0O:01,000 --> 00:00:02,000\nHello.\n'), [[null, 2, 'Hello.']]);
});

test('an advert that jumps back in time changes nothing', async () => {
  const path = fixture('reports/02-trailing-advert-cue.srt');
  assert.equal(rows(await readSubtitles(path))[0], [0.5, 2, 'www.subs.example']);
  assert.equal(
    (await readDocument(path)).sentences.map(({ start, end, text }) => [start, end, text]),
    [
      [2470, 2472, 'Lock the shed.'],
      [2472.5, 2474, 'It is locked.'],
    ],
  );
});

test('a spoken number is no index', async () => {
  const [a, b] = ['00:00:01,000 --> 00:00:02,000', '00:00:03,000 --> 00:00:04,000'];
  assert.equal(await textsOf(`${a}\nRoom\n101\n\n${b}\n7\n`), ['Room\n101', '7']);
  assert.equal(await textsOf(`1\n${a}\n1984\n2\n${b}\n7`), ['1984', '7']);
});

test('cues saved out of order are sorted, but a second disc stays second', async () => {
  assert.equal(
    await textsOf(
      srt([
        [5, 6, 'c'],
        [1, 2, 'a'],
        [3, 4, 'b'],
      ]),
    ),
    ['a', 'b', 'c'],
  );
  assert.equal(
    await textsOf(
      srt([
        [1, 4, 'a'],
        [5, 8, 'b'],
        [2, 6, 'c'],
        [7, 9, 'd'],
      ]),
    ),
    ['a', 'b', 'c', 'd'],
  );
});

test('tags go, italics are marked, and other angle brackets stay', async () => {
  const text = '{\\an8}<font color="red"><I>Far</I></font> &amp; <b>wide</b><br>{\\i1}3 < 4 <inaudible>';
  assert.equal(await textsOf(srt([[1, 2, text]])), ['‹Far› & wide\n‹3 < 4 <inaudible>›']);
});

test('any line ends, indexes and blank lines give the same cues', async () => {
  const line = fc.stringMatching(/^[A-Za-zé]{1,8}( [a-z0-9,.?!'-]{1,8}){0,4}$/);
  const layout = fc.record({
    end: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n', ' \n'),
    blanks: fc.integer({ min: 0, max: 3 }),
    indexed: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(line, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 }),
      layout,
      async (cues, { end, blanks, indexed }) => {
        const blocks = cues.map((lines, i) =>
          [...(indexed ? [i + 1] : []), `00:00:0${i},000 --> 00:00:0${i},900`, ...lines].join(end),
        );
        assert.equal(
          await rowsOf(blocks.join(end.repeat(blanks + 1))),
          cues.map((lines, i) => [i, i + 0.9, lines.join('\n')]),
        );
      },
    ),
    { seed: 1 },
  );
});

test('a file cut inside its times is refused', async () => {
  const whole = srt([
    [1, 2, 'One.'],
    [3, 4, 'Two.'],
  ]);
  for (const kept of ['00:0', '00:00:03,000 --', '00:00:03,000 --> 00:00']) {
    await assertInputError(read(whole.slice(0, whole.indexOf('00:00:03')) + kept), /sample:6: .*truncated/);
  }
  await assertInputError(read('1\n00:00:0'), /truncated/);
});

test('WebVTT voices, identifiers, notes, styles and ruby', async () => {
  const subtitles = await read(
    'WEBVTT\nLanguage: fr-CA\n\nSTYLE\n::cue { color: red }\n\nfirst\n00:01.000 --> 00:02.000 line:0\n' +
      '<v.loud Zoé &amp; Max>Ici.</v>\n<v Luc><i.x>Là</i>.\n\nNOTE check\nthis\n\nsecond cue\n00:03.000 --> 00:04.000\n' +
      '<c.red><ruby>東<rt>ひがし</rt></ruby></c>&lt;i&gt;\n\nNOTE the end\n',
  );
  assert.is(subtitles.lang, 'fr');
  assert.equal(rows(subtitles), [
    [1, 2, '@Ici.\n@‹Là›.', 'Zoé & Max', 'Luc'],
    [3, 4, '東<i>'],
  ]);
});

test('rolling captions give each word once', async () => {
  assert.equal(rows(await readSubtitles(fixture('reports/10-rolling-captions.vtt'))), [
    [0.4, 2.19, 'first warm the pan'],
    [2.2, 4.09, 'then add butter'],
    [4.1, 6, '>> how much'],
  ]);
});

test('rolling captions as SRT keep a line that was said twice', async () => {
  const shown = ['go', 'go\ngo', 'go\nnow', 'now\nplease'];
  assert.equal(await textsOf(srt(shown.map((text, i) => [i, i + 1, text]))), ['go', 'go', 'now', 'please']);
});

test('ordinary repeats stay, and word highlighting is one cue', async () => {
  assert.equal(
    await textsOf(
      srt([
        [1, 2, 'No.'],
        [2, 3, 'No.'],
        [3, 4, 'No.'],
      ]),
    ),
    ['No.', 'No.', 'No.'],
  );
  assert.equal(
    await rowsOf(
      srt([
        [1, 2, '<u>Go</u> on'],
        [2, 3, 'Go on'],
        [3, 4, 'Go <u>on</u>'],
      ]),
    ),
    [[1, 4, 'Go on']],
  );
});

test('SBV and SubViewer', async () => {
  const expected = [
    [1.5, 2, 'One\nline'],
    [3, 4, '42'],
  ];
  assert.equal(await rowsOf('0:00:01.500,0:00:02.000\nOne\nline\n\n0:00:03.000,0:00:04.000\n42\n'), expected);
  assert.equal(
    await rowsOf(
      '[INFORMATION]\n[END INFORMATION]\n00:00:01.50,00:00:02.00\nOne[br]line\n\n00:00:03.00,00:00:04.00\n42',
    ),
    expected,
  );
});

test('MicroDVD with its frame rate, italics and an appended advert', async () => {
  const advert = '\n9999\n00:00:0,500 --> 00:00:2,00\nwww.subs.example';
  assert.equal(await rowsOf(`{1}{1}25.000\n{25}{50}{y:i}One|two\n{75}{}{Y:i}Three|four\n${advert}`), [
    [1, 2, '‹One›\ntwo'],
    [3, null, '‹Three\nfour›'],
  ]);
  assert.equal(await rowsOf('{2398}{2422}Hello.'), [[100.017, 101.018, 'Hello.']]);
  await assertInputError(read('{1}{20}Hello.\n{30}{4'), /truncated/);
});

test.run();
