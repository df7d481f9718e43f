// Runs every `sh` and `js` block of the README and the manual, page by page, and follows their links.
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { command, root, scratch } from './helpers.js';

const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(root, page), 'utf8');

/** A folder with the examples, where the package can be imported and its command run. */
function newUser() {
  const folder = scratch({ 'node_modules/.bin/subturn': `#!/bin/sh\nexec "${process.execPath}" "${command}" "$@"\n` });
  chmodSync(join(folder, 'node_modules/.bin/subturn'), 0o755);
  symlinkSync(root, join(folder, 'node_modules/subturn'));
  cpSync(join(root, 'examples'), join(folder, 'examples'), { recursive: true });
  const PATH = join(folder, 'node_modules/.bin') + delimiter + process.env.PATH;
  return { cwd: folder, env: { ...process.env, PATH }, encoding: 'utf8', maxBuffer: 1 << 26 };
}

for (const page of pages) {
  const blocks = [...read(page).matchAll(/^```(sh|js)\n(.*?)^```/gms)];
  if (blocks.length === 0) continue;
  test(`the examples of ${page} run`, () => {
    const user = newUser();
    for (const [, language, code] of blocks) {
      const file = language === 'js' ? 'example.mjs' : 'example.sh';
      writeFileSync(join(user.cwd, file), code);
      const { status, stderr } =
        language === 'js'
          ? spawnSync(process.execPath, [file], user)
          : spawnSync('bash', ['-e', '-o', 'pipefail', file], user);
      assert.is(status, 0, `${code}\n${stderr}`);
    }
  });
}

const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file, and to a heading that it has', () => {
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(root, target)) || (anchor && !anchorsOf(read(target)).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  assert.equal(broken, []);
});

test.run();
