import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, truncateSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { writeCorpus } from '../../../src/index.js';
import { assertRefused, command, root, scratch, srt, subturn } from '../../helpers.js';
import { contentOf, filesIn, opus, release } from './corpus.js';

const newOut = () => join(scratch(), 'out');
const write = (input, options) => writeCorpus(input, { lang: 'en', jobs: 1, ...options });
const plainRun = (folder) => subturn(['segment', folder, '--lang', 'en', '--format', 'jsonl']).stdout;

test('after kills, the same command loses and doubles nothing', async () => {
  const [folder, out] = [scratch(release(60, { repeats: 40 })), newOut()];
  const args = ['segment', folder, '--lang', 'en', '--out', out, '--part-size', '3', '--compress'];
  mkdirSync(out);
  // Once as the draft of a part opens, and once as a part is moved into place, before its receipt.
  for (const moment of [/^\.part-00002/, /^part-00006/]) {
    const child = spawn(process.execPath, [command, ...args, '--jobs', '1'], { stdio: 'ignore' });
    const watcher = watch(out, (_, name) => moment.test(name) && child.kill('SIGKILL'));
    await once(child, 'exit');
    watcher.close();
  }
  const { status, stderr } = subturn([...args, '--jobs', '2']);
  assert.is(status, 0, stderr);
  assert.match(stderr, /60 documents.*\d+ from an earlier run/);
  assert.is(filesIn(out).length, 20);
  assert.is(contentOf(out), plainRun(folder));
});

test('only parts that are missing, damaged or out of date are done again', async () => {
  const [folder, out] = [scratch({ ...release(9), 'a.xml': '<document>' }), newOut()];
  const run = async () =>
    (({ documents, resumed, failed }) => [documents, resumed, failed])(await write(folder, { out, partSize: 2 }));
  assert.equal(await run(), [9, 0, 1]);
  assert.equal(await run(), [9, 9, 1]);
  writeFileSync(join(folder, 'a.xml'), opus());
  rmSync(join(out, 'part-00001.jsonl'));
  truncateSync(join(out, 'part-00002.jsonl'), 10);
  assert.equal(await run(), [10, 4, 0]);
  for (const film of [1007, 1008]) rmSync(join(folder, `raw/en/2001/${film}`), { recursive: true });
  assert.equal(await run(), [8, 8, 0]);
  assert.is(contentOf(out), plainRun(folder));
});

test('changed options, inputs or models are noticed', () => {
  const [folder, out, model] = [scratch(release(2)), newOut(), join(scratch(), 'own.model')];
  copyFileSync(join(root, 'models/linear.model'), model);
  const run = (...more) => subturn(['segment', folder, '--lang', 'en', '--out', out, '--model', model, ...more]);
  assert.is(run().status, 0);
  assertRefused(run('--format', 'csv', '--keep-non-speech'), /differs in --format, --keep-non-speech/, 2);
  assertRefused(run('--model', 'baseline'), /differs in the model/, 2);
  assertRefused(run(scratch(release(1))), /differs in the inputs/, 2);
  writeFileSync(model, gzipSync(readFileSync(model)));
  assertRefused(run(), /differs in the model/, 2);
  writeFileSync(join(out, '.subturn/run.json'), '{"version": 99}');
  assertRefused(run(), /newer subturn/);
});

test('a changed diarization is noticed', async () => {
  const rttm = 'SPEAKER en0 1 0 2 <NA> <NA> A <NA> <NA>\n';
  const [folder, out, diarization] = [scratch(release(2)), newOut(), scratch({ 'en0.rttm': rttm })];
  assert.is((await write(folder, { out, diarization })).failed, 1);
  writeFileSync(join(diarization, 'en1.rttm'), rttm);
  assert.match((await write(folder, { out, diarization }).catch((error) => error)).message, 'files that options name');
});

test('shards, counted from 0 or 1, share a folder and add up to the whole', async () => {
  const folder = scratch(release(7));
  for (const indexes of [
    [0, 1, 2],
    [3, 1, 2],
  ]) {
    const out = newOut();
    for (const index of indexes) await write(folder, { out, partSize: 2, shard: { index, count: 3 } });
    assert.is(contentOf(out), plainRun(folder));
  }
});

test('each part is a whole file of its format', async () => {
  const folder = scratch(release(3));
  const [json, xml, convokit] = [newOut(), newOut(), newOut()];
  await write(folder, { out: json, format: 'json', partSize: 2 });
  assert.equal(
    filesIn(json).map((name) => JSON.parse(readFileSync(join(json, name), 'utf8')).length),
    [2, 1],
  );
  await write(folder, { out: xml, format: 'xml' });
  assert.equal(filesIn(xml), Object.keys(release(3)));
  await write(folder, { out: convokit, format: 'convokit', split: [1, 0, 0] });
  assert.ok(filesIn(convokit).includes('train/utterances.jsonl'));
});

test('inputs and foreign parts are never overwritten, and outputs never read', async () => {
  const cue = srt([[1, 2, 'Hello.']]);
  const folder = scratch({ 'a.srt': cue, 'b.srt': cue });
  assertRefused(subturn(['segment', join(folder, '*.srt'), '--format', 'srt', '--out', folder]), /also an input/, 2);
  assertRefused(subturn(['segment', folder, '--out', folder]), /also an input/, 2);
  assertRefused(subturn(['segment', folder, '--out', scratch({ 'part-00000.jsonl': '' })]), /no record/, 2);
  for (const resumed of [0, 2])
    assert.is((await write(folder, { out: join(folder, 'out'), format: 'srt' })).resumed, resumed);
  assert.equal(filesIn(join(folder, 'out')), ['a.srt', 'b.srt']);
});

test('a disk that fills is one clear line, and leaves no part', () => {
  const [folder, out] = [scratch(release(4, { repeats: 50 })), newOut()];
  const args = [
    '-c',
    'ulimit -f 8; exec "$@"',
    '-',
    process.execPath,
    command,
    'segment',
    folder,
    '--lang',
    'en',
    '--out',
    out,
  ];
  assertRefused(spawnSync('bash', args, { encoding: 'utf8' }), /cannot write .*part-00000\.jsonl: file too large/);
  assert.equal(filesIn(out), []);
  if (existsSync('/dev/full'))
    assertRefused(subturn(['segment', folder, '--lang', 'en', '--out', '/dev/full']), /no space left/);
});

test.run();
