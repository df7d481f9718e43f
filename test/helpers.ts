import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as assert from 'uvu/assert';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const command = join(root, 'dist/src/cli/main.js');
export const fixture = (name) => join(root, 'test/fixtures', name);

/** Runs the built command. */
export const subturn = (args, options = {}) =>
  spawnSync(process.execPath, [command, ...args], { encoding: 'utf8', cwd: root, maxBuffer: 1 << 28, ...options });

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const scratchRoot = mkdtempSync(join(tmpdir(), 'subturn-'));
process.on('exit', () => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new folder holding `files`, removed when the test file ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(scratchRoot, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const stamp = (seconds) => new Date(Math.round(seconds * 1000)).toISOString().slice(11, 23).replace('.', ',');

/** An SRT file from `[start, end, text]` cues. */
export const srt = (cues) =>
  cues.map(([start, end, text], i) => `${i + 1}\n${stamp(start)} --> ${stamp(end)}\n${text}\n`).join('\n');

/** The command failed with one line on stderr, and printed no result. */
export function assertRefused({ status, stdout, stderr }, message, exitCode = 1) {
  assert.is(status, exitCode, stderr);
  assert.is(stdout, '');
  assert.is(stderr.trimEnd().split('\n').length, 1, stderr);
  assert.match(stderr, message);
}
