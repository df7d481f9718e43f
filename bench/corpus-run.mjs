// The speed and memory of a corpus run, beside a peer: a Python script that takes the folder and prints its turns.
// usage: node bench/corpus-run.mjs DATA PEER [--workers] [--memory] [--long]    (Linux, on a quiet machine)
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readArguments } from './helpers/arguments.mjs';
import { race, run, scratchFolder, subturn } from './helpers/measure.mjs';
import { table } from './helpers/report.mjs';

const flag = { type: 'boolean' };
const [data, peer, wanted] = readArguments(['DATA', 'PEER'], { workers: flag, memory: flag, long: flag });
const folder = resolve(data, 'opus');
const files = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith('.xml'))
  .sort();
const scratch = scratchFolder();

const segment = (input, jobs = 1) => subturn('segment', input, '--lang', 'en', '--format', 'jsonl', '--jobs', jobs);
const pinned = (cores, command) => () => run(['taskset', '-c', cores, ...command]);

/** Prints each run's figures, and its time over that of the first. */
async function compare(title, rounds, jobs) {
  const results = await race(rounds, Object.values(jobs));
  const row = table(title, 'seconds', 'ratio', 'CPU seconds', 'CPU ratio', 'peak MB');
  for (const [i, name] of Object.keys(jobs).entries()) {
    const { wall, cpu, megabytes } = results[i];
    const figures = [wall, wall / results[0].wall, cpu, cpu / results[0].cpu].map((figure) => figure.toFixed(2));
    row(name, ...figures, megabytes ? megabytes.toFixed(0) : '');
  }
}

/** A corpus of links to the folder's documents, over and over. */
function repeated(count) {
  const corpus = join(scratch, String(count));
  for (let i = 0; i < count; i++) {
    const name = files[i % files.length];
    const link = join(corpus, String(Math.floor(i / files.length)), name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(folder, name), link);
  }
  return corpus;
}

/** One document with the sentences of the first `count`. */
function joined(count) {
  const bodies = files.slice(0, count).map((name) => /<s .*<\/s>/s.exec(readFileSync(join(folder, name), 'utf8'))[0]);
  const path = join(scratch, `joined-${count}.xml`);
  writeFileSync(path, `<document>${bodies.join('\n')}</document>`);
  return path;
}

await compare(`${files.length} documents, one core`, 5, {
  peer: pinned('0', ['python3', peer, folder]),
  subturn: pinned('0', segment(folder)),
});

if (wanted.workers) {
  const corpus = repeated(20 * files.length);
  await compare(`${20 * files.length} documents`, 2, {
    'two workers, two cores': pinned('0,1', segment(corpus, 2)),
    'one worker, two cores': pinned('0,1', segment(corpus)),
    'one worker, one core': pinned('0', segment(corpus)),
    'peer, one core': pinned('0', ['python3', peer, corpus]),
  });
}

if (wanted.memory) {
  const corpora = [1000, 10_000].map((count) => [count, repeated(count)]);
  for (const jobs of [1, 2]) {
    const runs = corpora.map(([count, corpus]) => [`${count} documents`, () => run(segment(corpus, jobs))]);
    await compare(`--jobs ${jobs}`, 1, Object.fromEntries(runs));
  }
}

if (wanted.long) {
  const runs = [14, 140].map((count) => [`${count} films`, pinned('0', segment(joined(count)))]);
  await compare('one long document', 3, Object.fromEntries(runs));
}
