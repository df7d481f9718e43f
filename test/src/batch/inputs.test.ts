import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LIMITS } from '../../../corpora/limits.js';
// Workers run the built files.
import { InputError, listCorpus, segment, segmentCorpus } from '../../../dist/src/index.js';
import { assertRefused, command, fixture, jsonLines, scratch, srt, subturn } from '../../helpers.js';
import { opus, release, zipOf } from './corpus.js';

const JSONL = ['--lang', 'en', '--format', 'jsonl'];
const collect = async (results) => {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
};

test('one bad member is reported by name, and the run goes on', () => {
  const { status, stdout, stderr } = subturn(['segment', fixture('reports/15-one-bad-member.zip'), ...JSONL]);
  assert.equal(
    jsonLines(stdout).map(({ source, start, end, text }) => [source.slice(-7), start, end, text]),
    [
      ['101.xml', 1, 2, 'The well is dry.'],
      ['103.xml', 1, 2, 'I hit rock.'],
    ],
  );
  assert.match(
    stderr,
    /\.zip\/.*102\.xml: .*truncated\n.*2 documents, 2 sentences, 2 turns.*1 failed; 1 other file skipped\n$/,
  );
  assert.is(status, 1);
  assert.is(subturn(['segment', fixture('reports/15-one-bad-member.zip'), ...JSONL, '--ignore-bad']).status, 0);
});

test('folders are walked by name; globs and zip members can be named', async () => {
  const cue = srt([[1, 2, 'Hello.']]);
  const folder = scratch({
    'b/2.SRT': cue,
    'b/1.vtt.gz': gzipSync(cue),
    'a.zip': zipOf({ 'x/3.srt': cue, '__MACOSX/x/._3.srt': '' }),
    'c.txt': 'Hi.',
    '.git/4.srt': cue,
  });
  symlinkSync(folder, join(folder, 'b/loop'));
  const list = async (...inputs) =>
    (await listCorpus(inputs.map((input) => join(folder, input)))).map(({ source }) => source.slice(folder.length + 1));
  assert.equal(await list('.'), ['a.zip/x/3.srt', 'b/1.vtt.gz', 'b/2.SRT']);
  assert.equal(await list('*.txt', 'b/2.SRT', 'b/*.{SRT,gz}', 'a.zip/x/3.srt'), [
    'c.txt',
    'b/2.SRT',
    'b/1.vtt.gz',
    'a.zip/x/3.srt',
  ]);
  assertRefused(subturn(['segment', join(folder, '*.ass')]), /no file matches/);
  assertRefused(subturn(['segment', scratch({ README: 'x' })]), /holds no subtitle files/);
});

test('the output is the same for any number of workers', () => {
  const folder = scratch({ ...release(12), 'raw/en/2001/1003/bad.xml': '<document>' });
  const [one, three] = ['1', '3'].map((jobs) =>
    subturn(['segment', folder, '--lang', 'en', '--format', 'json', '--jobs', jobs]),
  );
  assert.is(JSON.parse(one.stdout).length, 12);
  assert.is(three.stdout, one.stdout);
  assert.is(three.stderr.split('\n')[0], one.stderr.split('\n')[0]);
});

test('the iterator gives dialogues and errors in order, and can be left early', async () => {
  const folder = scratch({ '1.xml': opus(), '2.xml': '', '3.xml': opus(['Yes.']) });
  const results = await collect(segmentCorpus(folder, { jobs: 2, lang: 'en' }));
  assert.equal(
    results.map(({ source }) => source.slice(-5)),
    ['1.xml', '2.xml', '3.xml'],
  );
  assert.equal(results[0].dialogue.turns, (await segment(join(folder, '1.xml'), { lang: 'en' })).turns);
  assert.instance(results[1].error, InputError);
  for await (const _ of segmentCorpus(folder, { jobs: 2, lang: 'en' })) break;
});

test('a fault of the model or the options ends the run at once', () => {
  const folder = scratch({ ...release(4), 'broken.model': 'x' });
  assertRefused(subturn(['segment', folder, '--jobs', '2', '--model', join(folder, 'broken.model')]), /broken\.model/);
  assertRefused(subturn(['segment', folder, '--jobs', '2', '--encoding', 'klingon']), /unknown encoding/, 2);
  assertRefused(subturn(['segment', folder, '--with', 'other.srt']), /belongs to one film/, 2);
  assertRefused(subturn(['segment', folder, '--shard', '3/2']), /--shard/, 2);
});

test('a member that is too large, lies about its size or is damaged fails alone', async () => {
  const zip = Buffer.from(zipOf({ 'huge.xml': opus(), 'liar.xml': opus(), 'flipped.xml': opus(), 'good.xml': opus() }));
  const header = (name) => zip.lastIndexOf(name) - 46;
  zip.writeUInt32LE(LIMITS.fileBytes + 1, header('huge.xml') + 24);
  // With no valid data left in it, only a refusal before inflating can speak of its size.
  zip.fill(0xff, zip.indexOf('huge.xml') + 8, zip.indexOf('huge.xml') + 40);
  zip.writeUInt32LE(10, header('liar.xml') + 24);
  zip[header('flipped.xml') + 16] ^= 1;
  const folder = scratch({ 'a.zip': zip, 'cut.zip': zip.subarray(0, 300) });
  const reasons = (await collect(segmentCorpus(join(folder, 'a.zip'), { lang: 'en' }))).map(
    ({ error }) => error?.reason ?? 'read',
  );
  assert.match(reasons.join('\n'), /^larger than the limit.*\ndamaged.*\n.*checksum\nread$/);
  assertRefused(subturn(['segment', join(folder, 'cut.zip')]), /truncated zip/);
  for (const inputs of [folder, [join(folder, 'cut.zip'), join(folder, 'a.zip')]]) {
    const results = await collect(segmentCorpus(inputs, { lang: 'en' }));
    assert.is(results.length, 5);
    assert.match(results.find(({ source }) => source.endsWith('cut.zip')).error.reason, 'truncated zip');
  }
});

test('a zip64 archive is read', () => {
  const { stdout } = subturn(['segment', fixture('zip64.zip'), ...JSONL]);
  assert.equal(
    jsonLines(stdout).map(({ text, film }) => [text, film.imdb]),
    [['The tide is out.', 'tt0000007']],
  );
});

test('a closed pipe ends quietly', () => {
  const folder = scratch(release(30, { repeats: 100 }));
  const pipeline = `"${process.execPath}" "${command}" segment "${folder}" --lang en --format jsonl --jobs 2 | head -1`;
  const { status, stdout, stderr } = spawnSync('bash', ['-o', 'pipefail', '-c', pipeline], { encoding: 'utf8' });
  assert.equal([status, jsonLines(stdout).length, stderr], [0, 1, '']);
});

test('streaming takes paths and documents, and equals a plain run', () => {
  const zip = join(scratch({ 'en.zip': zipOf(release(3)) }), 'en.zip');
  const whole = subturn(['segment', zip, ...JSONL]).stdout;
  const paths = subturn(['segment', zip, '--list']).stdout;
  const records = Object.entries(release(3)).map(([name, text], i) =>
    JSON.stringify({ source: `${zip}/${name}`, ...(i ? { text } : { base64: gzipSync(text).toString('base64') }) }),
  );
  assert.is(subturn(['segment', '--stream', '--lang', 'en'], { input: paths }).stdout, whole);
  const mixed = subturn(['segment', '--stream', '--lang', 'en', '--jobs', '2'], {
    input: ['{"text"', ...records].join('\r\n'),
  });
  assert.equal([mixed.status, mixed.stdout], [1, whole]);
  assert.match(mixed.stderr, '-:1: damaged JSON');
});

test.run();
