// Runs every test file, or those whose path holds one of the arguments, and ends with the totals.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

const filters = process.argv.slice(2);
const waiting = readdirSync(import.meta.dirname, { recursive: true })
  .filter((path) => path.endsWith('.test.ts') && (filters.length === 0 || filters.some((part) => path.includes(part))))
  .sort();
const totals = { passed: 0, failed: 0 };

async function runFile(path) {
  const options = { env: { ...process.env, NO_COLOR: '1' }, maxBuffer: 1 << 28 };
  const { error, output } = await new Promise((resolve) => {
    execFile(process.execPath, ['--import', 'tsx', join(import.meta.dirname, path)], options, (error, out, err) =>
      resolve({ error, output: out + err }),
    );
  });
  const count = (name) => Number(output.match(new RegExp(`^\\s*${name}:\\s+(\\d+)`, 'm'))?.[1] ?? 0);
  const passed = count('Passed');
  // A file that crashes, or runs no test, counts as a failure.
  const failed = Math.max(count('Total') - passed, error || passed === 0 ? 1 : 0);
  totals.passed += passed;
  totals.failed += failed;
  console.log(failed ? `FAIL ${path}\n${output}` : `ok   ${path} (${passed})`);
}

await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (waiting.length > 0) await runFile(waiting.shift());
  }),
);
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed > 0 ? 1 : 0;
