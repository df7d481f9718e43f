import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { segment, writeDialogues } from '../../../src/index.js';
import { assertRefused, command, jsonLines, scratch, srt, subturn } from '../../helpers.js';

const film = srt([
  [1, 3, '- Is the gate shut?\n- Not yet.'],
  [4, 6, 'Then run.'],
]);

test('every command has an example in its help', () => {
  const names = [...subturn(['--help']).stdout.matchAll(/^ {2}([a-z][a-z-]+) \[options\]/gm)].map(([, name]) => name);
  assert.ok(names.length >= 6);
  for (const name of names)
    assert.match(subturn([name, '--help']).stdout, new RegExp(`Examples?:\\n.*subturn ${name}`));
});

test('bad usage exits with 2', () => {
  const cwd = scratch({ 'a.srt': film });
  assertRefused(subturn(['segment', 'a.srt', '--format', 'docx'], { cwd }), /docx/, 2);
  assertRefused(subturn(['segment', 'a.srt', '--min-confidence', '7', '-f', 'chat'], { cwd }), /from 0 to 1/, 2);
  assertRefused(subturn(['sgement'], { cwd }), /segment/, 2);
});

test('an input is never overwritten, by its name or through a link', () => {
  const cwd = scratch({ 'a.srt': film });
  symlinkSync('a.srt', join(cwd, 'link.srt'));
  for (const out of ['a.srt', './a.srt', 'link.srt'])
    assertRefused(subturn(['segment', 'a.srt', '--out', out], { cwd }), /also an input/, 2);
  assert.is(readFileSync(join(cwd, 'a.srt'), 'utf8'), film);
});

test('a job that fails halfway leaves the old output, and nothing beside it', async () => {
  const folder = scratch({ 'turns.jsonl': 'old' });
  async function* failing() {
    yield await segment({ text: film });
    throw new Error('halfway');
  }
  const error = await writeDialogues(failing(), { out: join(folder, 'turns.jsonl') }).catch((thrown) => thrown);
  assert.is(error.message, 'halfway');
  assert.equal(readdirSync(folder), ['turns.jsonl']);
  assert.is(readFileSync(join(folder, 'turns.jsonl'), 'utf8'), 'old');
});

test('the name of the output gives its format and compression', () => {
  const cwd = scratch({ 'a.srt': film });
  assert.is(subturn(['segment', 'a.srt', '--out', 'new/turns.jsonl.gz'], { cwd }).status, 0);
  const [first] = jsonLines(String(gunzipSync(readFileSync(join(cwd, 'new/turns.jsonl.gz')))));
  assert.is(first.text, 'Is the gate shut?');
});

if (existsSync('/dev/full'))
  test('a full disk is one clear line', () => {
    const cwd = scratch({ 'a.srt': film });
    const script = '"$0" "$1" segment a.srt > /dev/full';
    assertRefused(
      spawnSync('sh', ['-c', script, process.execPath, command], { cwd, encoding: 'utf8' }),
      /cannot write/,
    );
  });

test.run();
