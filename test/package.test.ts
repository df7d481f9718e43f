// Installs the package as users do, outside the checkout.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { assertRefused, jsonLines, root, scratch } from './helpers.js';

const film = join(root, 'examples/ferry.srt');
// npm passes its own settings to scripts, and those name this checkout as the project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_local_prefix$/i.test(name)),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const PROGRAM = `
import { segment, type Turn } from 'subturn';
import { segmentText } from 'subturn/core';

const turns: Turn[] = (await segment(${JSON.stringify(film)})).turns;
// @ts-expect-error
turns[0].nothing;
console.log(turns.length, (await segmentText('Hello.\\nHello.', { model: 'baseline', lang: 'en' })).model);
`;

function installAndUse(from) {
  const project = scratch({ 'package.json': '{ "type": "module" }', 'use.ts': PROGRAM });
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', from);
  const subturn = join(project, 'node_modules/.bin/subturn');
  const turns = jsonLines(run(project, subturn, 'segment', film, '--format', 'jsonl'));
  assert.ok(turns.length > 5);
  assert.match(run(project, subturn, 'segment', film, '--format', 'html'), '<script');
  assert.match(run(project, subturn, 'eval', '--lang', 'fr'), /demonstration/i);

  run(project, join(root, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', '--target', 'es2023', 'use.ts');
  assert.is(run(project, process.execPath, 'use.js'), `${turns.length} baseline\n`);

  const withoutRuntime = spawnSync(subturn, ['segment', film, '--model', 'encoder'], {
    cwd: project,
    encoding: 'utf8',
  });
  assertRefused(withoutRuntime, /: npm install --ignore-scripts onnxruntime-node$/m);
}

/** A copy of the checkout's files, since packing builds anew and other tests are running the build. */
function copyOfCheckout(...built) {
  const copy = scratch();
  const files = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of [...files.filter(Boolean), ...built])
    cpSync(join(root, file), join(copy, file), { recursive: true });
  return copy;
}

test('the packed package holds only what runs, and works when installed', () => {
  const copy = copyOfCheckout('dist');
  const [{ filename, files }] = JSON.parse(run(copy, 'npm', 'pack', '--json', '--ignore-scripts'));
  const wanted = /^(dist\/.*\.(js|d\.ts)|models\/.*|examples\/samples\/.*|package\.json|README\.md|LICENSE)$/;
  assert.equal(
    files.filter(({ path }) => !wanted.test(path)),
    [],
  );
  installAndUse(join(copy, filename));
});

test('it installs from a git URL', () => {
  const repository = copyOfCheckout();
  const git = (...args) => run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args);
  git('init');
  git('add', '.');
  git('commit', '-m', 'copy');
  installAndUse(`git+${pathToFileURL(repository)}`);
});

test.run();
