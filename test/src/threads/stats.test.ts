import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { threadStats, threads } from '../../../src/index.js';
import { subturn } from '../../helpers.js';
import { annotationFile, atNow } from './annotations.js';

/** A scene from initials: a capital starts a thread. */
const scene = (initials) =>
  [...initials].map((initial) => [
    { i: 'IDA', t: 'TOM', b: 'BEN' }[initial.toLowerCase()],
    /[A-Z]/.test(initial) ? 'Now then.' : 'Yes.',
    0,
  ]);

const FILE = annotationFile({ lamp: [scene('ItIt'), scene('Ittb')], oil: [scene('Tit')], boats: [scene('TiiB')] });
const dramas = await threads({ text: FILE }, { model: atNow });
const CAST = 'document,speaker,group,year\n,Ida,woman,\n,tom,Man,\nlamp,,,1951\noil,,,1954\nboats,Tom,woman,1960\n';
const statsOf = (csv, options) => threadStats(dramas, { groups: { text: csv, source: 'cast.csv' }, ...options });
const failure = (csv) =>
  statsOf(csv).then(
    () => '',
    ({ message }) => message,
  );

test('thread length by title and by period', async () => {
  const { titles, periods } = await statsOf(CAST);
  assert.equal(titles[0].meanLength, { value: 8 / 3, low: 2, high: 4 });
  assert.equal(periods, [
    { from: 1950, to: 1954, titles: 2, meanLength: { value: (8 / 3 + 3) / 2, low: 8 / 3, high: 3 } },
    { from: 1960, to: 1964, titles: 1, meanLength: { value: 2, low: null, high: null } },
  ]);
});

test("a speaker's share of starts against their share of lines", async () => {
  const ida = (await threadStats(dramas)).speakers.find(({ speaker }) => speaker === 'IDA');
  assert.equal([ida.lineShare, ida.startShare, ida.difference], [37.5, 100, { value: 62.5, low: 50, high: 75 }]);
});

test("groups leave out speakers with none, and a title's own row wins", async () => {
  const { groups } = await statsOf(CAST);
  assert.equal(
    groups
      .map(({ group, year, titles, lines, threadsStarted }) => [group, year, titles, lines, threadsStarted])
      .slice(0, 2),
    [
      ['woman', null, 3, 7, 4],
      ['Man', null, 2, 6, 1],
    ],
  );
  assert.is(groups[0].startShare, 80);
  assert.equal([...new Set(groups.map(({ year }) => year))], [null, 1951, 1954, 1960]);
});

test('the CSV may be saved in many ways', async () => {
  const expected = await statsOf(CAST);
  const saved = [
    `\ufeffCast list;;;\r\n\r\n${CAST.replaceAll(',', ';').replaceAll('\n', '\r\n')};;;\r\n`,
    CAST.replace('document,speaker,group', 'Title, Character ,"Gender"').replace('1951', '1951.0'),
  ];
  for (const csv of saved) assert.equal(await statsOf(csv), expected);
});

test('rows that are wrong stop the run, and rows that match nothing are reported', async () => {
  assert.match(await failure(`${CAST}oil,,,54\n`), 'cast.csv:7: the year "54" is not four digits');
  assert.match(await failure(`${CAST},IDA,man,\n`), 'cast.csv:7: the group man contradicts woman on line 2');
  assert.match(await failure('name,kind\nIda,woman\n'), 'no header row');
  const warnings = [];
  await statsOf(`${CAST}oil,Eve,woman,\n`, { onWarning: (message) => warnings.push(message) });
  assert.equal(warnings, ['cast.csv:7: "oil, Eve" matches nothing in the inputs']);
});

test("the command takes years from the file's own metadata, and writes text, json and html", () => {
  const run = (...args) => subturn(['threads', 'examples/ferry.fountain', '--stats', ...args]).stdout;
  assert.is(JSON.parse(run('--format', 'json')).periods[0].from, 2025);
  assert.match(run('--groups', 'examples/ferry-cast.csv'), /^woman +all +1 /m);
  assert.match(run('--format', 'html'), /<!doctype html>.*HARBOUR MASTER/is);
});

test.run();
