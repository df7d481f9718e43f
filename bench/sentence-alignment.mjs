// Strict F1 of the sentence aligners, over beads with no empty side, and their warm speed beside hunalign's.
//   node bench/sentence-alignment.mjs DATA [--dev] [--hunalign PROGRAM] [--rounds 10]
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { alignSentences } from '../dist/src/index.js';
import { readArguments } from './helpers/arguments.mjs';
import { race, run, scratchFolder, time } from './helpers/measure.mjs';
import { precisionRecallF1, sum, table } from './helpers/report.mjs';

const [data, options] = readArguments(['DATA'], {
  dev: { type: 'boolean' },
  hunalign: { type: 'string' },
  rounds: { type: 'string', default: '10' },
});
const scratch = scratchFolder();
const read = (path, encoding = 'utf8') => readFileSync(join(data, 'reference/align', path), encoding);
const linesOf = (text) => text.replace(/\r?\n$/, '').split(/\r?\n/);
const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
const keysOf = (beads) =>
  beads
    .filter(({ a, aEnd, b, bEnd }) => a < aEnd && b < bEnd)
    .map(({ a, aEnd, b, bEnd }) => `${range(a, aEnd)}:${range(b, bEnd)}`);

function beadsOfLadder(text) {
  const rungs = linesOf(text).map((line) => line.split(/\s+/).map(Number));
  return rungs.slice(1).map(([aEnd, bEnd], i) => ({ a: rungs[i][0], aEnd, b: rungs[i][1], bEnd }));
}

function textBerg(names, year) {
  const translated = (lang) =>
    read(`textberg/bleualign-mt/eval${year}.europarlfull.${lang}`)
      .split(/^\.eoa *\r?\n/im)
      .map(linesOf);
  const [intoFrench, intoGerman] = [translated('fr'), translated('de')];
  return names.map((name, i) => ({
    a: linesOf(read(`textberg/${name}.de`)),
    b: linesOf(read(`textberg/${name}.fr`)),
    langs: { langA: 'de', langB: 'fr' },
    translations: { translationOfA: intoFrench[i], translationOfB: intoGerman[i] },
    gold: linesOf(read(`textberg/${name}.defr`))
      .filter((line) => !line.includes('[]'))
      .map((line) => line.replace(/[[\] ]/g, '')),
  }));
}

function ladder(name) {
  const encoding = name.endsWith('utf8') ? 'utf8' : 'latin1';
  const [a, b] = ['hu', 'en'].map((side) => linesOf(read(`hunalign/${name}/${side}.pre`, encoding)));
  return [{ a, b, gold: keysOf(beadsOfLadder(read(`hunalign/${name}/hand.ladder`))) }];
}

/** A method aligns a set's documents, and gives the time that took with the beads of each as `output`. */
const ours = (optionsOf) => (documents) =>
  time(() => documents.map((texts) => alignSentences(texts.a, texts.b, { ...texts.langs, ...optionsOf(texts) })));

function write(name, lines) {
  writeFileSync(join(scratch, name), lines.map((line) => `${line}\n`).join(''));
  return join(scratch, name);
}

const hunalign = (flags) => (documents) => {
  const runs = documents.map(({ a, b }) =>
    run([options.hunalign, '-utf', ...flags, write('dictionary', []), write('a', a), write('b', b)], { capture: true }),
  );
  return { cpu: sum(runs, ({ cpu }) => cpu), output: runs.map(({ output }) => beadsOfLadder(output)) };
};

const plain = { 'no dictionary': ours(() => ({})) };
if (options.hunalign) Object.assign(plain, { hunalign: hunalign([]), 'hunalign -realign': hunalign(['-realign']) });
const translated = {
  ...plain,
  'one translation': ours(({ translations }) => ({ translationOfA: translations.translationOfA })),
  'both translations': ours(({ translations }) => translations),
  'bleualign, one translation': ours(({ translations }) => ({
    translationOfA: translations.translationOfA,
    method: 'bleualign',
  })),
};

const sets = options.dev
  ? [
      ['Text+Berg dev', textBerg(['dev'], 1957), translated],
      ['dtm', ladder('dtm'), plain],
    ]
  : [
      [
        'Text+Berg test',
        textBerg(
          range(0, 7).map((i) => `test${i}`),
          1989,
        ),
        translated,
      ],
      ...['1984.hu', '1984.ro.utf8', 'steinbeck.huntoken.nopara'].map((name) => [name, ladder(name), plain]),
    ];

const row = table('set', 'method', 'precision', 'recall', 'F1', 'CPU ms', "times hunalign's speed");
for (const [name, documents, methods] of sets) {
  const names = Object.keys(methods);
  const results = await race(
    Number(options.rounds),
    names.map((method) => () => methods[method](documents)),
  );
  const peer = results[names.indexOf('hunalign')];
  results.forEach(({ output, cpu }, m) => {
    const pairs = documents.map(({ gold }, i) => ({ gold: new Set(gold), found: keysOf(output[i]) }));
    const scores = precisionRecallF1(
      sum(pairs, ({ gold, found }) => found.filter((key) => gold.has(key)).length),
      sum(pairs, ({ found }) => found.length),
      sum(pairs, ({ gold }) => gold.size),
    );
    const speed = peer ? (peer.cpu / cpu).toFixed(1) : '';
    row(name, names[m], ...scores.map((score) => score.toFixed(3)), (1000 * cpu).toFixed(0), speed);
  });
}
