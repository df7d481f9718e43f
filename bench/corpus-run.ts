// The speed and memory of a corpus run, as ratios in one run. Linux only; run it on a quiet machine.
//   npx tsx bench/corpus-run.ts OPUS_FOLDER PEER_SCRIPT [--memory]
// The peer is a Python script that takes the folder and prints its turns.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const ROUNDS = 3;
const COMMAND = fileURLToPath(new URL('../dist/src/cli/main.js', import.meta.url));
/** Makes the process print its peak memory as it ends. */
const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));`;

const { positionals, values } = parseArgs({ allowPositionals: true, options: { memory: { type: 'boolean' } } });
if (positionals.length !== 2) throw new Error('usage: corpus-run.ts OPUS_FOLDER PEER_SCRIPT [--memory]');
const [folder, peer] = positionals.map((path) => resolve(path));
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.xml(?:\.gz)?$/.test(name));
const scratch = mkdtempSync(join(tmpdir(), 'subturn-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

function run([program, ...args]: string[]): { seconds: number; megabytes: number } {
  const started = performance.now();
  const { status, stderr, error } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' });
  if (status !== 0) throw error ?? new Error(stderr);
  return { seconds: (performance.now() - started) / 1000, megabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 };
}

const segment = (input: string, jobs: number): string[] => [
  ...[process.execPath, '--import', REPORT_USAGE, COMMAND],
  ...['segment', input, '--lang', 'en', '--format', 'jsonl', '--jobs', String(jobs)],
];
const pinned = (cores: string, command: string[]): string[] => ['taskset', '-c', cores, ...command];

/** The best time of each command. They take turns, so that a busy moment hits all alike. */
function race(...commands: string[][]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => commands.map((command) => run(command).seconds));
  return commands.map((_, i) => Math.min(...rounds.map((round) => round[i])));
}

/** A corpus of links to the folder's documents, over and over. */
function repeated(count: number): string {
  const corpus = join(scratch, String(count));
  for (let i = 0; i < count; i++) {
    const name = files[i % files.length];
    const link = join(corpus, String(Math.floor(i / files.length)), name);
    mkdirSync(join(link, '..'), { recursive: true });
    symlinkSync(join(folder, name), link);
  }
  return corpus;
}

const [theirs, ours] = race(pinned('0', ['python3', peer, folder]), pinned('0', segment(folder, 1)));
console.log(
  `one core: ${ours.toFixed(2)} s against the peer's ${theirs.toFixed(2)} s, ${(ours / theirs).toFixed(2)} times`,
);

for (const corpus of [folder, repeated(10 * files.length)]) {
  const [alone, one, two] = race(
    pinned('0', segment(corpus, 1)),
    pinned('0,1', segment(corpus, 1)),
    pinned('0,1', segment(corpus, 2)),
  );
  console.log(
    `${corpus === folder ? 'the folder' : 'ten times the folder'}: two workers ${two.toFixed(2)} s, ` +
      `${(alone / two).toFixed(2)} times as fast as one on one core, ${(one / two).toFixed(2)} times one on two cores`,
  );
}

for (const count of values.memory ? [1000, 10_000] : []) {
  const { seconds, megabytes } = run(segment(repeated(count), 2));
  console.log(`${count} documents, two workers: ${seconds.toFixed(0)} s, peak ${megabytes.toFixed(0)} MB in all`);
}
