// Our learner against Vowpal Wabbit on the same exported examples, and the memory of `train` as the corpus grows.
//   node bench/learner.mjs TRAIN_CORPUS TEST_CORPUS [--python PATH] [--pairs N]
// The Python needs the `vowpalwabbit` package. Both learners make one pass over the pairs, in one shuffled order.
import { createReadStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { countPairs } from '../dist/align/own-names.js';
import { Learner, sumWeights } from '../dist/classifiers/linear/learner.js';
import { HASH_BITS } from '../dist/classifiers/linear/model.js';
import { seededRandom, shuffledOrder } from '../dist/classifiers/random.js';
import { exportExamples, readLabelled, writeLabelled } from '../dist/src/index.js';
import { writeOutput } from '../dist/src/io/output.js';
import { readArguments } from './helpers/arguments.mjs';
import { run, scratchFolder, subturn, time } from './helpers/measure.mjs';
import { percent, table } from './helpers/report.mjs';

const [trainCorpus, testCorpus, { python = 'python3', pairs = 1e6 }] = readArguments(['TRAIN_CORPUS', 'TEST_CORPUS'], {
  python: { type: 'string' },
  pairs: { type: 'string' },
});
const folder = scratchFolder();
const file = (name) => join(folder, name);

async function* firstPairs(most) {
  let count = 0;
  for await (const document of readLabelled(trainCorpus)) {
    yield document;
    count += countPairs(document);
    if (count >= most) return;
  }
}

/** The exported lines, shuffled. */
async function linesOf(corpus) {
  await exportExamples([corpus], { format: 'vw', out: file('export.vw') });
  const lines = [];
  for await (const line of createInterface(createReadStream(file('export.vw')))) lines.push(`${line}\n`);
  return Array.from(shuffledOrder(lines.length, seededRandom(1)), (i) => lines[i]);
}

async function prepare(corpus, name) {
  const lines = await linesOf(corpus);
  await writeOutput(lines, { out: file(name) });
  return lines.map((line) => ({
    isNew: line[0] === '1',
    hashes: new Int32Array(JSON.parse(`[${line.split('| ')[1].replaceAll(' ', ',')}]`)),
  }));
}

await writeLabelled(firstPairs(pairs), { out: file('all.jsonl') });
const examples = await prepare(file('all.jsonl'), 'train.vw');
const tests = await prepare(testCorpus, 'test.vw');
const accuracy = (logOdds) =>
  percent(tests.filter(({ isNew }, i) => isNew === logOdds[i] >= 0).length / tests.length, 2);

const row = table(`learner, ${examples.length} pairs`, 'accuracy %', 'CPU s');
const learner = new Learner(new Float32Array(1 << HASH_BITS));
const ours = await time(() => {
  for (const { isNew, hashes } of examples) learner.learn(hashes, 0, hashes.length, Number(isNew));
});
row(
  'ours',
  accuracy(tests.map(({ hashes }) => sumWeights(learner.weights, hashes, 0, hashes.length))),
  ours.cpu.toFixed(2),
);

const vw = (...args) => run([python, '-m', 'vowpalwabbit', '--quiet', ...args]);
const CACHED = ['-d', file('train.vw'), '--cache_file', file('cache'), '-b', String(HASH_BITS)];
row('Vowpal Wabbit, only parsing the text into its cache', '', vw(...CACHED, '--noop').cpu.toFixed(2));
for (const settings of ['', '-l 0.1', '-l 0.25', '--adaptive -l 0.03']) {
  const { cpu } = vw(
    ...CACHED,
    '--loss_function',
    'logistic',
    '-f',
    file('model'),
    ...settings.split(' ').filter(Boolean),
  );
  vw('-t', '-i', file('model'), '-d', file('test.vw'), '-p', file('answers'));
  const answers = readFileSync(file('answers'), 'utf8').split('\n').map(Number);
  row(`Vowpal Wabbit from its cache, ${settings || 'defaults'}`, accuracy(answers), cpu.toFixed(2));
}

await writeLabelled(firstPairs(pairs / 2), { out: file('half.jsonl') });
const whole = table('`train --passes 1`, whole process', 'CPU s', 'peak MB');
for (const name of ['half', 'all']) {
  const { cpu, megabytes } = run(
    subturn('train', file(`${name}.jsonl`), '--passes', 1, '--holdout', 0, '-o', file('model')),
  );
  whole(`${name} of the pairs`, cpu.toFixed(1), Math.round(megabytes));
}
