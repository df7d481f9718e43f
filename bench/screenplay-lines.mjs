// Scores the role given to each line of a screenplay against USC SAIL's line labels (the MICA screenplay parser's).
//   node bench/screenplay-lines.mjs FOLDER [--errors]
// FOLDER holds scripts/NAME.txt and gold/NAME.tsv. The parser sees whole scripts; the labels cover a part of each.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { toLine } from '../dist/corpora/scripts/lines.js';
import { labelLines } from '../dist/corpora/scripts/screenplay/index.js';

const TAGS = { heading: 'S', action: 'N', cue: 'C', speech: 'D', remark: 'E', transition: 'T' };
const { positionals, values } = parseArgs({ allowPositionals: true, options: { errors: { type: 'boolean' } } });
const [folder] = positionals;

const pairs = [];
for (const file of readdirSync(join(folder, 'gold'))) {
  const text = readFileSync(join(folder, 'scripts', file.replace(/tsv$/, 'txt')), 'utf8');
  const lines = text.split(/\r\n|[\n\r\f]/).map(toLine);
  labelLines(lines);
  const rows = readFileSync(join(folder, 'gold', file), 'utf8')
    .trimEnd()
    .split('\n')
    .slice(1);
  for (const [number, gold] of rows.map((row) => row.split('\t'))) {
    // The annotators all disagreed.
    if (gold === '?') continue;
    const line = lines[number];
    const tag = TAGS[line.role] ?? 'O';
    pairs.push({ gold, tag });
    if (values.errors && tag !== gold) console.log([file, number, gold, tag, line.indent, line.text].join('\t'));
  }
}

const count = (test) => pairs.filter(test).length;
console.log('role\tlines\tP\tR\tF1');
for (const [role, wanted] of Object.entries(TAGS)) {
  const right = count(({ gold, tag }) => gold === wanted && tag === wanted);
  const [given, actual] = [count(({ tag }) => tag === wanted), count(({ gold }) => gold === wanted)];
  const scores = [right / given, right / actual, (2 * right) / (given + actual)];
  console.log([role, actual, ...scores.map((score) => (100 * score).toFixed(1))].join('\t'));
}
