import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMAND = join(import.meta.dirname, '../../dist/src/cli/main.js');
const REPORT_PEAK = join(import.meta.dirname, 'report-peak.cjs');
const TIMED = 'TIMEFORMAT="%3R %3U %3S"; time "$@"';

/** A Node command line for `run`, which then knows its peak memory. */
export const node = (...args) => [process.execPath, '--require', REPORT_PEAK, ...args];

export const subturn = (...args) => node(COMMAND, ...args.map(String));

/**
 * Runs a whole process, and throws if it fails. `wall` and `cpu` are in seconds.
 * Its output is kept only with `capture`.
 */
export function run(command, { input, capture = false } = {}) {
  const { status, stdout, stderr, error } = spawnSync('bash', ['-c', TIMED, '-', ...command], {
    input,
    stdio: ['pipe', capture ? 'pipe' : 'ignore', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  if (status !== 0) throw error ?? new Error(`${command.join(' ')}\n${stderr}`);
  const [wall, user, system] = stderr.trimEnd().split('\n').at(-1).replaceAll(',', '.').split(' ').map(Number);
  const peak = [...stderr.matchAll(/^peak (\d+)$/gm)].at(-1)?.[1];
  return { wall, cpu: user + system, megabytes: peak / 1024, output: stdout };
}

/** Times a call in this process, as `run` times another. */
export async function time(job) {
  const [started, before] = [performance.now(), process.cpuUsage()];
  const output = await job();
  const { user, system } = process.cpuUsage(before);
  return { wall: (performance.now() - started) / 1000, cpu: (user + system) / 1e6, output };
}

/** The least of each figure of each job over `rounds`. The jobs take turns, so that a busy moment hits all alike. */
export async function race(rounds, jobs) {
  const best = [];
  for (let round = 0; round < rounds; round++) {
    for (const [i, job] of jobs.entries()) {
      const result = await job();
      best[i] ??= result;
      for (const figure of ['wall', 'cpu', 'megabytes']) best[i][figure] = Math.min(best[i][figure], result[figure]);
    }
  }
  return best;
}

/** A new folder that is removed when the script ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'subturn-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}
