import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { evaluateThreads } from '../../../src/index.js';
import { heaviestMatching } from '../../../src/threads/matching.js';
import { assertRefused, scratch, subturn } from '../../helpers.js';
import { annotationFile, linked } from './annotations.js';

const linksFile = (scenes) =>
  scenes
    .flatMap((parents, s) =>
      parents.map((parent, i) =>
        JSON.stringify({
          document: 'pilot',
          scene: `S${s + 1}`,
          id: `D${i}`,
          parent: parent === i ? null : `D${parent}`,
        }),
      ),
    )
    .join('\n');

async function scoresOf(gold, found) {
  const links = [{ text: linksFile(found), source: 'mine.jsonl' }];
  const { rows } = await evaluateThreads([{ text: annotationFile({ pilot: gold.map(linked) }) }], {
    links,
    lang: 'en',
  });
  return rows.find(({ name }) => name === 'mine').scores;
}

const values = (scores) => Object.values(scores).map(({ value }) => Number(value.toFixed(4)));

test('the metrics pool scenes, and agree with scikit-learn and scipy', async () => {
  // gold   a a a b b c | d e d
  // found  p p q q q r | s s s
  const scores = await scoresOf(
    [
      [0, 0, 1, 3, 3, 5],
      [0, 1, 0],
    ],
    [
      [0, 0, 2, 2, 3, 5],
      [0, 0, 1],
    ],
  );
  assert.equal(values(scores), [0.5556, 0.4033, 0.7103, 0.7889, 0.7778, 0.2222]);
  for (const { value, interval } of Object.values(scores)) assert.ok(interval[0] <= value && value <= interval[1]);
});

test('the gold itself scores 1, even with one line', async () => {
  for (const gold of [[[0, 0, 2, 1]], [[0]], [[0, 1]]])
    assert.equal(values(await scoresOf(gold, gold)), [1, 1, 1, 1, 1, 1]);
});

test('one-to-one finds the best of all matchings', () => {
  const best = ([row, ...rest], taken = []) =>
    row
      ? Math.max(
          best(rest, taken),
          ...row.map((weight, c) => (taken.includes(c) ? 0 : weight + best(rest, [...taken, c]))),
        )
      : 0;
  const tables = fc.array(fc.array(fc.nat(5), { maxLength: 5 }), { maxLength: 5 });
  const edges = (row) => new Map([...row.entries()].filter(([, weight]) => weight > 0));
  fc.assert(
    fc.property(tables, (rows) => heaviestMatching(rows.map(edges)) === best(rows)),
    { seed: 7, numRuns: 300 },
  );
});

test('eval prints the table, in which the default beats both baselines', () => {
  const { stdout } = subturn(['eval', '--task', 'threads', 'examples/ferry.tsv']);
  assert.match(stdout, /Model +Link acc\. +ARI +1-VI +Shen F1 +1-1 +Exact match F1/);
  const ari = (name) => Number(new RegExp(`^${name} +\\S+ \\S+ +(\\S+)`, 'm').exec(stdout)[1]);
  assert.ok(ari('default') > Math.max(ari('previous'), ari('featurized')));
  assert.ok(ari('default, speakers hidden too') > 0);
});

test('gold and links that do not fit are refused', () => {
  const gold = annotationFile({ pilot: [linked([0, 0, 1])] });
  const cwd = scratch({ 'gold.tsv': gold, 'empty.tsv': gold.replace('T0', ''), 'short.jsonl': linksFile([[0, 0]]) });
  const run = (...args) => subturn(['eval', '--task', 'threads', ...args], { cwd });
  assertRefused(run('empty.tsv'), /empty\.tsv:2: anno is empty/);
  assertRefused(run('gold.tsv', '--links', 'short.jsonl'), /no link for line D2/);
  assertRefused(run('gold.tsv', '--combine', 'paper'), /--combine is for --task turns/, 2);
  assertRefused(run(), /name the annotation files/, 2);
});

test.run();
