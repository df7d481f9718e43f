import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readLabelled, writeLabelled } from '../../src/index.js';
import { assertRefused, fixture, scratch, subturn } from '../helpers.js';

// As release 0.1.0 stores it. Never rewrite this file: it stands for what users have kept.
const stored = readFileSync(fixture('stored/corpus-1.jsonl'), 'utf8');

async function read(path) {
  const documents = [];
  for await (const document of readLabelled(path)) documents.push(document);
  return documents;
}
const readText = (text) => read(join(scratch({ 'corpus.jsonl': text }), 'corpus.jsonl'));

test('a corpus of format 1 opens whole', async () => {
  const [document] = await readText(stored);
  assert.equal(document.speakers, ['INES', 'OLAF', 'OLAF', null]);
  assert.equal(document.newTurn, [null, true, false, null]);
  assert.equal([document.sentences[1].opener, document.sentences[1].start], ['dash', 2.1]);
  assert.is(document.sentences[2].spans.length, 2);

  const out = join(scratch(), 'again.jsonl');
  await writeLabelled([document], { out });
  assert.equal(JSON.parse(readFileSync(out, 'utf8')), JSON.parse(stored));
});

test('a byte order mark, Windows line ends, blank lines and gzip change nothing', async () => {
  const expected = await readText(stored + stored);
  assert.equal(await readText(`\uFEFF${stored}\n${stored.trimEnd()}`.replaceAll('\n', '\r\n')), expected);
  const out = join(scratch(), 'corpus.jsonl.gz');
  await writeLabelled(expected, { out });
  assert.equal(await read(out), expected);
});

test('a newer, truncated or damaged corpus is refused by line', () => {
  const cases = [
    [stored.replace('"version":1', '"version":2'), /c\.jsonl:2: .*newer subturn/],
    [stored.slice(0, 200), /c\.jsonl:2: damaged/],
    [stored.replace('"newTurn":true', '"newTurn":"yes"'), /c\.jsonl:2: .*sentence 2/],
  ];
  for (const [line, message] of cases)
    assertRefused(subturn(['train', 'c.jsonl'], { cwd: scratch({ 'c.jsonl': stored + line }) }), message);
});

test("a notebook's hidden copy of a corpus is not read with its folder", () => {
  const folder = scratch({ 'corpus.jsonl': stored, '.ipynb_checkpoints/corpus-checkpoint.jsonl': stored });
  assert.is(JSON.parse(subturn(['eval', folder, '--model', 'baseline', '--json']).stdout).sets[0].pairs, 2);
});

test.run();
