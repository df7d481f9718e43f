// Runs examples/spark.py on a local cluster of two executors, and compares its output with a single process's.
// It needs Java and `pip install pyspark`, so `npm test` leaves it out: run `npm run check:spark [CORPUS]`.
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import * as assert from 'uvu/assert';
import { command, root, scratch, subturn } from './helpers.js';
import { opus, release, zipOf } from './src/batch/corpus.js';

const folder = scratch({
  'en.zip': zipOf({ ...release(40), 'accents.xml': opus(['Déjà vu, 東京?']), 'bad.xml': '<document>' }),
  'bin/subturn': `#!/bin/sh\nexec node "${command}" "$@"\n`,
});
const [list, out, bin] = ['documents.txt', 'turns', 'bin'].map((name) => join(folder, name));
const corpus = resolve(process.argv[2] ?? join(folder, 'en.zip'));
chmodSync(join(bin, 'subturn'), 0o755);
writeFileSync(list, subturn(['segment', corpus, '--list']).stdout);

const settings = ['spark.ui.enabled=false', 'spark.scheduler.minRegisteredResourcesRatio=1', 'spark.cores.max=2'];
const cluster = ['--master', 'local-cluster[2,1,1024]', ...settings.flatMap((setting) => ['--conf', setting])];
const spark = spawnSync('spark-submit', [...cluster, join(root, 'examples/spark.py'), list, out, '--lang', 'en'], {
  cwd: folder,
  encoding: 'utf8',
  maxBuffer: 1 << 28,
  env: { ...process.env, PATH: bin + delimiter + process.env.PATH, SPARK_LOCAL_IP: '127.0.0.1' },
});
assert.is(spark.status, 0, spark.error?.message ?? spark.stderr);

const executors = new Set(spark.stderr.match(/(?<=Finished task .*\(executor )\d+/g));
assert.is(executors.size, 2, 'both executors must finish a task');
const parts = readdirSync(out).filter((name) => name.startsWith('part-'));
const turns = parts.sort().map((name) => readFileSync(join(out, name), 'utf8'));
const expected = subturn(['segment', corpus, '--lang', 'en', '--format', 'jsonl', '--jobs', '1']).stdout;
assert.ok(expected !== '' && turns.join('') === expected, 'the outputs differ');
console.log(`${expected.split('\n').length - 1} turns from 2 executors, the same as from one process`);
