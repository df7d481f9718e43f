import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
// Workers run the built files.
import { inWorkers } from '../../dist/src/workers/in-workers.js';
import { scratch } from '../helpers.js';

test('leaving early drops the waiting work, and cuts none short', async () => {
  const folder = scratch({
    'work.mjs': `import { appendFileSync } from 'node:fs';
      export default async function (log) {
        appendFileSync(log, '(');
        await new Promise((resolve) => setTimeout(resolve, 50));
        appendFileSync(log, ')');
        return 'done';
      }`,
  });
  const log = join(folder, 'log');
  for await (const _ of inWorkers(pathToFileURL(join(folder, 'work.mjs')), Array(1000).fill(log), 2)) break;
  const count = (mark) => readFileSync(log, 'utf8').split(mark).length - 1;
  assert.is(count(')'), count('('));
  assert.ok(count('(') < 1000);
});

test.run();
