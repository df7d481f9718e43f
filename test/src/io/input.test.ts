import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LIMITS } from '../../../corpora/limits.js';
import { InputError, readSubtitles } from '../../../src/index.js';
import { assertInputError, read, rowsOf } from '../../corpora/subtitles/cues.js';
import { assertRefused, fixture, jsonLines, scratch, srt, subturn } from '../../helpers.js';

const sample = srt([[1, 2, 'Déjà vu, “again”.']]);
const texts = ({ cues }) => cues.map((cue) => cue.text);

test('Central European bytes are recognised, and an option overrides the guess', async () => {
  const path = fixture('reports/04-windows-1250.srt');
  assert.equal(texts(await readSubtitles(path)), [
    'Příliš pozdě, řekl děda.',
    'Čekáš ještě na svůj vlak?',
    'Ne, půjdu pěšky přes náměstí.',
  ]);
  assert.is(texts(await readSubtitles(path, { encoding: 'windows-1252' }))[0], 'Pøíliš pozdì, øekl dìda.');
  assertRefused(subturn(['segment', path, '--encoding', 'klingon']), /unknown encoding/, 2);
});

test('legacy encodings', async () => {
  for (const [encoding, text] of [
    ['cp1252', 'Ma sœur est déjà partie… C’est par où, la forêt ? Je ne connais pas le chemin.'],
    ['cp1254', 'Yağmur başladı, şemsiyeyi ışığın yanına bıraktım.'],
    ['cp1251', 'Поезд уже ушёл, придётся идти пешком.'],
    ['cp1256', 'لقد غادر القطار، وعلينا أن نمشي إلى البيت.'],
    ['gbk', '火车已经开走了，我们只好走路回家。'],
    ['big5', '火車已經開走了，我們只好走路回家。'],
  ]) {
    assert.equal(texts(await readSubtitles(iconv.encode(srt([[1, 2, text]]), encoding))), [text], encoding);
  }
});

test('Unicode with and without a byte order mark', async () => {
  for (const encoding of ['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be']) {
    for (const addBOM of [true, false]) {
      assert.equal(
        texts(await readSubtitles(iconv.encode(sample, encoding, { addBOM }))),
        ['Déjà vu, “again”.'],
        encoding,
      );
    }
  }
});

test('content decides the format, through gzip and standard input', async () => {
  const path = join(scratch({ 'film.xml': gzipSync(sample) }), 'film.xml');
  assert.is((await readSubtitles(path)).format, 'srt');
  const { stdout } = subturn(['segment', '-', '--format', 'jsonl'], { input: gzipSync(sample) });
  assert.is(jsonLines(stdout)[0].text, 'Déjà vu, “again”.');
});

test('plain text has a sentence on each line and no times', async () => {
  assert.equal(await rowsOf('Tram or bus?\n\n<i>Bus</i> at 10:30\n'), [
    [null, null, '§Tram or bus?'],
    [null, null, '§‹Bus› at 10:30'],
  ]);
});

test('missing, empty, binary, truncated and foreign files get one line', () => {
  const files = {
    empty: ['', /empty/],
    binary: [Buffer.from(Array.from({ length: 4000 }, (_, i) => (i * i * 31 + i) % 256)), /not a text file/],
    cut: [gzipSync(sample).subarray(0, 30), /damaged gzip/],
    page: ['<!DOCTYPE html><html><body>Not found</body></html>', /<html> document/],
    lyrics: ['[00:01.00]La\n[00:02.00]La la\n', /no subtitle format/],
  };
  const folder = scratch(Object.fromEntries(Object.entries(files).map(([name, [content]]) => [name, content])));
  for (const [name, [, message]] of Object.entries({ ...files, missing: ['', /no such file/] })) {
    assertRefused(subturn(['segment', join(folder, name)]), new RegExp(`${name}: .*${message.source}`));
  }
});

test('input past a limit is refused in little memory', () => {
  const entities = '<!DOCTYPE document [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]><document><s>&b;</s></document>';
  const files = {
    sparse: ['', /64 MB/],
    bomb: [gzipSync(Buffer.alloc(LIMITS.fileBytes + 1), { level: 1 }), /64 MB/],
    long: [srt([[1, 2, 'a '.repeat(LIMITS.cueLength)]]), /cue 1 is longer/],
    deep: [`<document>${'<s>'.repeat(100_000)}`, /nested deeper/],
    lines: ['a\r\n'.repeat(LIMITS.lines + 1), /5000000 lines/],
    brackets: [`{"segments": ${'['.repeat(LIMITS.jsonBrackets + 1)}`, /JSON arrays/],
    entities: [entities, /declares entities/],
  };
  const folder = scratch(Object.fromEntries(Object.entries(files).map(([name, [content]]) => [name, content])));
  truncateSync(join(folder, 'sparse'), 8 * LIMITS.fileBytes);
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=64' };
  for (const [name, [, message]] of Object.entries(files))
    assertRefused(subturn(['segment', join(folder, name)], { env }), message);
});

test('too many cues are refused', () => assertInputError(read('a\n'.repeat(LIMITS.cues + 1)), /limit of 500000 cues/));

test('any mixture of syntax is read or refused, with a name for each mark', async () => {
  const openings = ['WEBVTT\n\n', '[Events]\n', '<document><s>', '<tt><body><p>', '{1}{2}', '{"segments":[', ''];
  const pieces = [
    ...[
      '\n',
      '\n\n',
      ' ',
      '1',
      'word',
      '"',
      "'",
      '\u0003',
      '&#4;',
      '<v A>',
      '<v >',
      '<i>',
      '</i>',
      '{\\p1}',
      '{',
      '}',
      '|',
    ],
    ...['\n00:00:01,000 --> 00:00:02,000\n', '\nDialogue: 0,0:00:01.00,0:00:02.00,S,N,0,0,0,,', '<w id="1">x</w>'],
    ...['</s><s>', '</s></document>', '</p></body></tt>', '{"text":"x","speaker":"A"}]}', '<time id="T1E" value="x"/>'],
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...openings),
      fc.array(fc.constantFrom(...pieces), { maxLength: 12 }),
      async (opening, rest) => {
        const { cues } = await read(opening + rest.join('')).catch((error) => {
          assert.instance(error, InputError);
          return { cues: [] };
        });
        for (const { text, voices = [], sentenceIds = [] } of cues) {
          assert.is(text.split('\u0003').length - 1, voices.length);
          assert.is(text.split('\u0004').length - 1, sentenceIds.length);
        }
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
});

test.run();
