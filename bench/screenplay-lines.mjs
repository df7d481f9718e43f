// Scores the role given to each line of a screenplay against USC SAIL's line labels (the MICA screenplay parser's).
//   node bench/screenplay-lines.mjs DATA [--errors]
// The parser sees whole scripts; the labels cover a part of each.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toLine } from '../dist/corpora/scripts/lines.js';
import { labelLines } from '../dist/corpora/scripts/screenplay/index.js';
import { readArguments } from './helpers/arguments.mjs';
import { percent, precisionRecallF1, table } from './helpers/report.mjs';

const TAGS = { heading: 'S', action: 'N', cue: 'C', speech: 'D', remark: 'E', transition: 'T' };
const [data, { errors }] = readArguments(['DATA'], { errors: { type: 'boolean' } });
const folder = join(data, 'reference/formats/screenplays/mica');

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
    if (errors && tag !== gold) console.log([file, number, gold, tag, line.indent, line.text].join('\t'));
  }
}

const count = (test) => pairs.filter(test).length;
const row = table('role', 'lines', 'P', 'R', 'F1');
for (const [role, wanted] of Object.entries(TAGS)) {
  const right = count(({ gold, tag }) => gold === wanted && tag === wanted);
  const [given, actual] = [count(({ tag }) => tag === wanted), count(({ gold }) => gold === wanted)];
  row(role, actual, ...precisionRecallF1(right, given, actual).map((score) => percent(score)));
}
