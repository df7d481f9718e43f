// Scores the sentence aligners against gold alignments: strict F1 over beads with no empty side.
//   node bench/sentence-alignment.mjs FOLDER [--dev] [--hunalign PROGRAM]
// FOLDER holds textberg/ (Text+Berg, with Bleualign's machine translations) and hunalign/ (hunalign's ladders).
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { alignSentences } from '../dist/align/align-sentences.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { dev: { type: 'boolean' }, hunalign: { type: 'string' }, runs: { type: 'string', default: '3' } },
});
const read = (path, encoding = 'utf8') => readFileSync(join(positionals[0], path), encoding);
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

/** Each method gives its beads and the milliseconds of CPU time that it took. */
const ours = (optionsOf) => (texts) => {
  const before = process.cpuUsage();
  const beads = alignSentences(texts.a, texts.b, { ...texts.langs, ...optionsOf(texts) });
  const { user, system } = process.cpuUsage(before);
  return { beads, milliseconds: (user + system) / 1000 };
};

const hunalign =
  (flags) =>
  ({ a, b }) => {
    const folder = mkdtempSync(join(tmpdir(), 'hunalign-'));
    const files = [[], a, b].map((lines, i) => {
      writeFileSync(join(folder, `${i}`), lines.map((line) => `${line}\n`).join(''));
      return join(folder, `${i}`);
    });
    const timed = 'TIMEFORMAT="%3U %3S"; { time "$@" 2>/dev/null; } 2>&1';
    const output = linesOf(
      execFileSync('bash', ['-c', timed, '-', options.hunalign, '-utf', ...flags, ...files], { encoding: 'utf8' }),
    );
    rmSync(folder, { recursive: true });
    const [user, system] = output.pop().split(' ').map(Number);
    return { beads: beadsOfLadder(output.join('\n')), milliseconds: 1000 * (user + system) };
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

console.log('| set | method | precision | recall | F1 | ms, warm |\n|---|---|---|---|---|---|');
for (const [name, documents, methods] of sets) {
  for (const [method, align] of Object.entries(methods)) {
    const runs = range(0, Number(options.runs)).map(() => documents.map(align));
    let [right, said, gold] = [0, 0, 0];
    documents.forEach((document, i) => {
      const [expected, found] = [new Set(document.gold), keysOf(runs[0][i].beads)];
      right += found.filter((key) => expected.has(key)).length;
      said += found.length;
      gold += expected.size;
    });
    const figures = [right / said, right / gold, (2 * right) / (said + gold)].map((figure) => figure.toFixed(3));
    const time = Math.min(...runs.map((run) => run.reduce((sum, { milliseconds }) => sum + milliseconds, 0)));
    console.log(`| ${[name, method, ...figures, time.toFixed(0)].join(' | ')} |`);
  }
}
