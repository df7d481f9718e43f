// Rebuilds the shipped models but the encoder from a data folder. docs/training.md describes the folder.
//   npm run rebuild-models -- DATA
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { readArguments } from '../bench/helpers/arguments.mjs';
import { scratchFolder } from '../bench/helpers/measure.mjs';
import { MARKED_LANGUAGES } from '../dist/features/text/markers.js';
import { terminal } from '../dist/src/cli/terminal.js';
import { buildCorpus, train, trainThreads } from '../dist/src/index.js';
import { packageFile } from '../dist/src/io/package-files.js';

const [data] = readArguments(['DATA']);
const work = scratchFolder();
const [timed, untimed] = [join(work, 'timed'), join(work, 'untimed')];

await buildCorpus(join(data, 'titles/train'), { out: timed, ...terminal });
await buildCorpus(join(data, 'untimed'), { out: untimed, ...terminal });

const everything = { holdout: 0, ...terminal };
console.log(
  await train([timed, untimed], {
    out: packageFile('models/linear.model'),
    languages: MARKED_LANGUAGES,
    ...everything,
  }),
);
execFileSync(process.execPath, [join(import.meta.dirname, 'siblings.mjs'), timed], { stdio: 'inherit' });
console.log(
  await trainThreads([join(data, 'threads/train.tsv')], {
    out: packageFile('models/threads.json.gz'),
    scripts: [join(data, 'untimed/en/imsdb')],
    exclude: ['dev', 'test'].map((part) => join(data, `threads/${part}.tsv`)),
    ...everything,
  }),
);
