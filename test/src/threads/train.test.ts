import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { seededRandom } from '../../../classifiers/random.js';
import { threads, trainThreads } from '../../../src/index.js';
import { assertRefused, jsonLines, root, scratch, subturn } from '../../helpers.js';
import { annotationFile } from './annotations.js';

const random = seededRandom(3);
const pick = (...choices) => choices[Math.floor(random() * choices.length)];

/** By this house rule a shout from Ben is a thread by itself, after which the talk goes on where it was. */
function scene() {
  const lines = [['IDA', 'Is the lamp lit?', 0]];
  for (let last = 0; lines.length < 12; last = lines.length - 1) {
    if (random() < 0.25) lines.push(['BEN', 'Boat ahoy!', lines.length]);
    lines.push([
      lines[last][0] === 'IDA' ? 'TOM' : 'IDA',
      pick('It is late.', 'We have no oil.', 'Where is it?'),
      last,
    ]);
  }
  return lines;
}

const titles = (count) =>
  annotationFile(Object.fromEntries(Array.from({ length: count }, (_, i) => [`title-${i}`, [scene()]])));
const cwd = scratch({ 'rule.tsv': titles(40), 'few.tsv': titles(1) });
const trained = subturn(['train', '--task', 'threads', 'rule.tsv', '--lang', 'en', '--out', 'rule.json', '--json'], {
  cwd,
});
const model = join(cwd, 'rule.json');
const parentsOf = async (text, options) =>
  (await threads({ text }, { lang: 'en', ...options })).flatMap(({ scenes }) =>
    scenes.flatMap(({ lines }) => lines.map(({ parent }) => parent)),
  );

test("train learns a user's own rule, with its links to earlier lines", async () => {
  const { titles: learnt, heldOut } = JSON.parse(trained.stdout);
  assert.equal([learnt, heldOut.titles], [36, 4]);
  assert.is(heldOut.rows.at(-1).scores.link.value, 1);
  const lines = [
    ['IDA', 'It is late.', 0],
    ['TOM', 'Where is it?', 0],
    ['BEN', 'Boat ahoy!', 0],
    ['IDA', 'We have no oil.', 0],
  ];
  assert.equal(await parentsOf(annotationFile({ pilot: [lines] }), { model }), [null, 'D0', null, 'D1']);
});

test('a few corrections move the shipped model without undoing it', async () => {
  const out = join(cwd, 'further.json.gz');
  await trainThreads([join(cwd, 'few.tsv')], { from: 'default', lang: 'en', out });
  const ferry = readFileSync(join(root, 'examples/ferry.tsv'), 'utf8');
  assert.equal(await parentsOf(ferry, { model: out }), await parentsOf(ferry));
  const chances = async (choice) => (await threads(join(cwd, 'few.tsv'), { model: choice }))[0].scenes;
  assert.not.equal(await chances(out), await chances('default'));
});

test('a new lexicon is learned from scripts, less the excluded scenes', async () => {
  const scripts = [1, 2].map(() => join(root, 'examples/ferry.fountain'));
  const out = join(cwd, 'lexicon.json');
  const phrases = async (exclude) => {
    await trainThreads([join(cwd, 'few.tsv')], { scripts, exclude, lang: 'en', out });
    return JSON.parse(readFileSync(out, 'utf8')).speech.hashes.length;
  };
  assert.ok((await phrases([])) > 100);
  assert.is(await phrases([join(root, 'examples/ferry.tsv')]), 0);
});

test('a model of another version, or a damaged one, is refused', async () => {
  const text = readFileSync(model, 'utf8');
  const faults = [
    [text.replace('"version":1', '"version":2'), 'needs a newer subturn'],
    [text.replace(/"features":-?\d+/, '"features":1'), 'train it again'],
    [text.replace('"leaves":[', '"leaves":[0,'), 'malformed'],
    [text.slice(0, 500), 'not whole JSON'],
  ];
  for (const [content, message] of faults) {
    const path = join(cwd, 'faulty.json');
    writeFileSync(path, content);
    assert.match(await threads(join(cwd, 'few.tsv'), { model: path }).catch(String), message);
  }
});

test('examples for the encoder hold each scene with its links', () => {
  const examples = jsonLines(
    subturn(['train', '--task', 'threads', 'examples/ferry.tsv', '--export', 'encoder']).stdout,
  );
  assert.equal(
    examples.map(({ version, scene }) => [version, scene]),
    [
      [1, 'S1'],
      [1, 'S2'],
    ],
  );
  assert.equal(examples[0].parents.slice(0, 3), [0, 0, 1]);
  assertRefused(subturn(['train', '--task', 'threads', 'few.tsv', '--out', 'few.tsv'], { cwd }), /also an input/, 2);
});

test('--teacher is refused, not ignored', () => {
  const args = ['train', '--task', 'threads', 'examples/ferry.tsv', '--teacher', 'baseline', '--out', '-'];
  assertRefused(subturn(args), /--teacher is for --task turns/, 2);
});

test.run();
