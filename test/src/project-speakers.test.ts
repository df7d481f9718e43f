import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { buildCorpus, projectSpeakers, readLabelled } from '../../dist/src/index.js';
import { assertRefused, jsonLines, scratch, srt, subturn } from '../helpers.js';

const LINES = [
  [
    1,
    3.4,
    'IDA',
    'The lamp in the tower has gone out again.',
    "La lampe de la tour s'est encore éteinte.",
    '塔上的灯又灭了',
  ],
  [3.6, 4.7, 'IDA', 'Fetch the oil, Tom.', "Va chercher l'huile, Tom.", '汤姆 去拿油'],
  [7.2, 9.9, 'TOM', 'We burned the last of it on Sunday.', 'On a brûlé le reste dimanche.', '星期天就烧完了'],
  [
    10.3,
    13.8,
    'IDA',
    'There are three boats still out on the water.',
    'Il y a encore trois bateaux en mer.',
    '还有三条船在海上',
  ],
  [
    19,
    20.9,
    'BEN',
    'My father keeps a barrel in the shed.',
    'Mon père a un tonneau dans la remise.',
    '我爸的棚里有一桶',
  ],
  [21.1, 22.3, 'BEN', 'He will never miss it.', 'Il ne le saura jamais.', '他不会发现的'],
  [
    26.5,
    29.6,
    'TOM',
    'Then bring the cart round to the gate.',
    'Alors amène la charrette au portail.',
    '那就把车拉到门口',
  ],
  [30, 31.5, 'IDA', 'And be quick about it.', 'Et fais vite, Ben.', '动作快点'],
];
const SPEAKERS = LINES.map(([, , speaker]) => speaker);
const NEW_TURN = [null, false, true, true, true, false, true, true];
const TURN_SPEAKERS = SPEAKERS.filter((_, i) => NEW_TURN[i] !== false);

const script = LINES.map(([, , name, text], i) => (NEW_TURN[i] === false ? ` ${text}` : `\n${name}: ${text}`)).join('');
const english = srt(LINES.map(([start, end, , text]) => [start, end, text]));
const french = srt(LINES.map(([start, end, , , text]) => [start + 2, end + 2, text]));
const bilingual = srt(LINES.map(([start, end, , text, , chinese]) => [start, end, `${chinese}\n${text}`]));
const clock = (seconds) => `0:00:${seconds.toFixed(2).padStart(5, '0')}`;
const assWith = (nameOf) =>
  `[Script Info]\n\n[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n${LINES.map(
    ([start, end, name, text], i) =>
      `Dialogue: 0,${clock(start)},${clock(end)},Default,${nameOf(name, i)},0,0,0,,${text}\n`,
  ).join('')}`;
const otherScript =
  'ANN: Who ordered forty crates of lemons?\nBOB: The cook did.\nANN: Send them back today.\nBOB: Too late.\n';

const folder = scratch({
  'en.srt': english,
  'fr.srt': french,
  'en.ass': assWith((name) => name),
  'script.txt': script,
  'other.txt': otherScript,
});
const run = (...args) => subturn(['project-speakers', ...args], { cwd: folder });

test('the command writes named turns and reports coverage', () => {
  const { stdout, stderr, status } = run('en.srt', '--script', 'script.txt', '--format', 'jsonl');
  assert.is(status, 0, stderr);
  assert.equal(
    jsonLines(stdout).map(({ speaker }) => speaker),
    TURN_SPEAKERS,
  );
  assert.match(stderr, /coverage 100.0% of 8 sentences; conflicts dropped: 0/);
});

test('sentences that the script lacks are segmented by the model, with no speaker', async () => {
  const text = `${english}\n${srt([[40, 43, '- Who goes there?\n- Only me.']])}`;
  const { turns, coverage } = await projectSpeakers(
    { text },
    { script: { text: script }, lang: 'en', model: 'baseline' },
  );
  assert.equal(
    turns.slice(-2).map(({ speaker, text }) => [speaker, text]),
    [
      [null, 'Who goes there?'],
      [null, 'Only me.'],
    ],
  );
  assert.is(coverage, 0.8);
});

test('an unnamed sentence never joins two speakers into one turn', async () => {
  const text = srt([[1, 9, `${LINES[0][3]} ${LINES[1][3]} Good grief. ${LINES[2][3]}`]]);
  const { turns } = await projectSpeakers({ text }, { script: { text: script }, lang: 'en', model: 'baseline' });
  assert.equal(
    turns.map(({ speaker }) => speaker),
    ['IDA', 'TOM'],
  );
});

test("--onto writes the other subtitle, named from a script or from the file's own names", () => {
  for (const source of [['en.srt', '--script', 'script.txt'], ['en.ass']]) {
    const turns = jsonLines(run(...source, '--onto', 'fr.srt', '--format', 'jsonl').stdout);
    assert.equal(
      turns.map(({ source, lang, speaker }) => [source, lang, speaker]),
      TURN_SPEAKERS.map((name) => ['fr.srt', 'fr', name]),
    );
  }
});

test('what cannot be done is refused in one line', () => {
  assertRefused(run('en.srt', '--script', 'other.txt'), /other.txt: does not match en.srt.*another title/);
  assertRefused(run('en.srt'), /names no speakers/);
  assertRefused(run('en.srt', '--script', 'script.txt', '--out', 'script.txt'), /also an input/, 2);
  assertRefused(run('.', '--script', 'script.txt'), /--script is for one subtitle file/, 2);
  assertRefused(run(scratch()), /holds no subtitles/);
});

const titles = scratch({
  'harbour/1/script.txt': script,
  'harbour/1/en.srt': english,
  'harbour/1/fr.srt': french,
  'harbour/1/zh-en.srt': bilingual,
  'harbour/2/en.ass': assWith((name) => name),
  'harbour/3/en.ass': assWith((_, i) => (i < 4 ? 'checked' : 'unchecked')),
  'harbour/4/en.srt': english,
  'harbour/4/fr.srt': '',
  'harbour/4/script.txt': otherScript,
});

test('a folder of titles becomes a corpus, and a bad file costs only a warning', async () => {
  const out = join(scratch(), 'corpus.jsonl.gz');
  const warnings = [];
  const summary = await buildCorpus(titles, { out, onWarning: (message) => warnings.push(message) });
  const documents = [];
  for await (const { title, lang, origin, speakers, newTurn } of readLabelled(out))
    documents.push([title, lang, origin, speakers, newTurn]);
  const unknown = LINES.map(() => null);
  assert.equal(documents, [
    ['harbour/1', 'en', 'script', SPEAKERS, NEW_TURN],
    ['harbour/1', 'fr', 'projected', SPEAKERS, NEW_TURN],
    ['harbour/1', 'zh', 'projected', SPEAKERS, NEW_TURN],
    ['harbour/2', 'en', 'names', SPEAKERS, NEW_TURN],
    ['harbour/3', 'en', 'projected', unknown, unknown],
    ['harbour/4', 'en', 'projected', unknown, unknown],
  ]);
  assert.equal(summary.languages.en, { documents: 4, sentences: 32, named: 16, pairs: 14 });
  assert.is(warnings.length, 2);
  assert.match(warnings.join('\n'), /fr.srt: .*\n.*script.txt: fits none/);
});

test('a folder as --out gets a file for each language, the same for any number of workers', () => {
  const [one, two] = ['1', '2'].map((jobs) => {
    const out = scratch();
    assert.is(run(titles, '--out', out, '--jobs', jobs).status, 0);
    assert.equal(readdirSync(out), ['en.jsonl.gz', 'fr.jsonl.gz', 'zh.jsonl.gz']);
    return readFileSync(join(out, 'en.jsonl.gz'));
  });
  assert.ok(one.equals(two));
});

test('a folder with nothing to label leaves no corpus', () => {
  const out = join(scratch(), 'corpus.jsonl');
  assertRefused(run(scratch({ 'film/en.srt': english }), '--out', out), /nothing could be labelled/);
  assert.not.ok(existsSync(out));
});

test('a corpus that cannot be written is one clear line', () => {
  assertRefused(run(join(titles, 'harbour/1'), '--out', join(folder, 'en.srt', 'corpus.jsonl')), /cannot write/);
});

test('scripts alone become untimed documents', () => {
  const { stdout } = run(scratch({ 'plays/lamp.txt': script.repeat(5) }));
  const [{ title, sentences }] = jsonLines(stdout);
  assert.is(title, 'plays/lamp.txt');
  assert.equal(
    sentences.slice(0, 8).map(({ speaker }) => speaker),
    SPEAKERS,
  );
});

test('--lang is spelled for scripts as it is for subtitles', () => {
  const { stdout } = run(scratch({ 'plays/lamp.txt': script.repeat(5) }), '--lang', 'en-GB');
  assert.is(jsonLines(stdout)[0].lang, 'en');
});

test("--model labels a title that has no script, and says that the labels are a model's", () => {
  const dashed = (text) => `${text}\n${srt([[40, 43, '- Who goes there?\n- Only me.']])}`;
  const { stdout } = run(scratch({ 'film/en.srt': dashed(english), 'film/fr.srt': french }), '--model', 'baseline');
  const documents = jsonLines(stdout);
  assert.equal(
    documents.map(({ origin }) => origin),
    ['model', 'model'],
  );
  assert.is(documents[0].sentences.at(-1).newTurn, true);
});

test.run();
