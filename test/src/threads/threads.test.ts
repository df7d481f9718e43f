import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { segment, threads, withThreads } from '../../../src/index.js';
import { assertRefused, jsonLines, root, scratch, srt, subturn } from '../../helpers.js';
import { annotationFile, atNow, HEADER, linked } from './annotations.js';

const SCRIPT = 'examples/ferry.fountain';
const TSV = readFileSync(join(root, 'examples/ferry.tsv'), 'utf8');
const linesOf = (dramas) => dramas.flatMap(({ scenes }) => scenes.flatMap(({ lines }) => lines));
const fromText = async (text, options) => linesOf(await threads({ text }, options));
const failure = (text) =>
  fromText(text).then(
    () => '',
    ({ message }) => message,
  );

const SUBTITLES = srt([
  [1, 2, '- Is the lamp lit?\n- It is.'],
  [2.5, 4, '- Now where is my coat?\n- On the hook.'],
  [20, 22, '- Who is there?\n- Only me.'],
]);

test('a newcomer with a new question starts a thread, and an answer does not', () => {
  const lines = jsonLines(subturn(['threads', SCRIPT, '--format', 'jsonl']).stdout);
  const at = lines.findIndex(({ text }) => text.startsWith('Gran,'));
  const { startProbability, ...answer } = lines[at + 1];
  assert.is(lines[at].parent, null);
  assert.is(lines[at].thread, lines[at - 1].thread + 1);
  assert.ok(startProbability < 0.2 && lines[at].startProbability > 0.5);
  assert.equal(answer, {
    source: SCRIPT,
    document: 'ferry',
    scene: 'S2',
    id: `D${at + 2}`,
    speaker: 'AGNES',
    text: "They're by the stove, where you left them.",
    parent: lines[at].id,
    thread: lines[at].thread,
  });
});

test('text groups each scene by thread, and reads standard input', () => {
  const input = annotationFile({
    pilot: [
      [
        ['IDA', 'Is it lit?', 0],
        ['TOM', 'It is.', 0],
        ['TOM', 'I lit it.', 1],
      ],
    ],
  });
  const { stdout } = subturn(['threads', '-', '--model', 'previous'], { input });
  assert.is(stdout, '==> pilot <==\nS1\n  Thread 1\n    IDA: Is it lit?\n    TOM: It is. I lit it.\n');
});

test('a script and its annotation file give the same threads, whatever anno holds', async () => {
  const expected = linesOf(await threads(join(root, SCRIPT)));
  assert.equal(await fromText(TSV), expected);
  assert.equal(await fromText(TSV.replace(/\t[DT]\d+(?=\t[^\t]*$)/gm, '\t')), expected);
});

test('an annotation file may be saved by a spreadsheet', async () => {
  const plain = annotationFile({
    pilot: [
      [
        ['IDA', '"Go," he said.', 0],
        ['TOM', '"Gone."', 0],
        ['IDA', 'Yes, sir.', 1],
      ],
    ],
  });
  const quoted = plain.replace(/[^\t\n]*[",][^\t\n]*/g, (cell) => `"${cell.replaceAll('"', '""')}"`);
  const expected = await fromText(plain);
  assert.equal(
    expected.map(({ text }) => text),
    ['"Go," he said.', '"Gone."', 'Yes, sir.'],
  );
  assert.equal(await fromText(`\ufeff${quoted.replaceAll('\n', '\r\n')}\t\t\t\t\t\r\n`), expected);
  assert.equal(await fromText(`Our notes\n\n${plain.replace(HEADER, HEADER.toUpperCase())}${HEADER}\n`), expected);
});

test('a faulty annotation file names the line and the cause', async () => {
  const file = annotationFile({ pilot: [linked([0, 0])] });
  assert.match(await failure(file.replace('D1', 'D0')), ':3: new_line_no D0 stands twice');
  assert.match(await failure(`${file}pilot\tS1\n`), ':4: 2 columns where the header has 6');
  assert.match(await failure(file.replace('line_text', 'words')), 'no line_text column');
  assert.match(await failure(HEADER), 'no speech');
});

test('every model keeps every line, and links it to an earlier line of its own thread', async () => {
  const line = fc.tuple(
    fc.constantFrom('IDA', 'TOM', 'BEN', ''),
    fc.stringMatching(/^[a-z][a-z ?.,-]{0,30}[?.]$/),
    fc.constant(0),
  );
  const scenes = fc.array(fc.array(line, { minLength: 1, maxLength: 130, size: 'max' }), {
    minLength: 1,
    maxLength: 2,
  });
  const choices = [fc.constantFrom('default', 'featurized', 'previous'), fc.constantFrom('en', 'fr')];
  const property = fc.asyncProperty(scenes, ...choices, async (given, model, lang) => {
    const [drama] = await threads({ text: annotationFile({ pilot: given }) }, { model, lang });
    assert.equal(
      linesOf([drama]).map(({ text }) => text),
      given.flat().map(([, text]) => text),
    );
    let started = 0;
    for (const { lines } of drama.scenes) {
      for (const [i, { parent, thread, startProbability }] of lines.entries()) {
        assert.is(thread, parent === null ? ++started : lines.slice(0, i).find(({ id }) => id === parent).thread);
        assert.ok(startProbability >= 0 && startProbability <= 1);
      }
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 30 });
});

test('in subtitles a long pause ends a scene', async () => {
  const scenesOf = async (options) =>
    (await threads({ text: SUBTITLES }, options))[0].scenes.map(({ lines }) => lines.map(({ turn }) => turn));
  assert.equal(await scenesOf(), [
    [1, 2, 3, 4],
    [1, 2],
  ]);
  assert.equal(await scenesOf({ maxPause: 30 }), [[1, 2, 3, 4, 5, 6]]);
  assert.equal((await withThreads(await segment({ text: SUBTITLES }), { model: atNow })).threads, [1, 1, 2, 2, 3, 3]);
});

test('an annotation file with no speakers gets predicted turns', async () => {
  const lines = await fromText(TSV.replace(/\t[A-Z ]+(?=\t[DT]\d+\t[^\t]*$)/gm, '\t'));
  assert.ok(lines.every(({ speaker }) => speaker === null));
  assert.is(lines[1].turn, 2);
});

test('conversation exports are cut by thread', () => {
  const pairs = (...args) => jsonLines(subturn([...args, '--format', 'pairs']).stdout).map(({ response }) => response);
  const byThread = pairs('segment', 'examples/ferry.srt', '--by-thread');
  assert.equal(byThread, pairs('threads', 'examples/ferry.srt'));
  assert.ok(byThread.length < pairs('segment', 'examples/ferry.srt').length);
  const opening = 'Gran, have you seen my boots?';
  assert.ok(pairs('threads', SCRIPT, '--model', 'previous').includes(opening));
  assert.not.ok(pairs('threads', SCRIPT).includes(opening));
  assertRefused(subturn(['segment', 'examples/ferry.srt', '--by-thread']), /--by-thread.*--format chat/, 2);
});

test('convokit has a conversation for each thread, and reply-to follows the parents', async () => {
  const out = join(scratch(), 'corpus');
  subturn(['threads', SCRIPT, '--format', 'convokit', '--out', out]);
  const utterances = jsonLines(readFileSync(join(out, 'utterances.jsonl'), 'utf8'));
  const lines = linesOf(await threads(join(root, SCRIPT)));
  const textOf = (items, id) => items.find((item) => item.id === id)?.text;
  assert.equal(
    utterances.map((one) => [one.text, textOf(utterances, one['reply-to'])]),
    lines.map((one) => [one.text, textOf(lines, one.parent)]),
  );
  assert.is(Object.keys(JSON.parse(readFileSync(join(out, 'conversations.json'), 'utf8'))).length, lines.at(-1).thread);
});

test('a bad file in a folder is reported, and the others are written', () => {
  const folder = scratch({ 'a.txt': 'Just a note.', 'deep/b.srt': SUBTITLES, 'poster.jpg': 'x' });
  const { status, stdout, stderr } = subturn(['threads', folder, '--format', 'jsonl']);
  assert.is(status, 1);
  assert.match(stderr, /^subturn: .*a\.txt: no speeches found[^\n]*\n$/);
  assert.is(jsonLines(stdout).length, 6);
  assert.is(subturn(['threads', folder, '--ignore-bad']).status, 0);
});

test('refusals leave no output and spare the input', () => {
  const cwd = scratch({ 'a.txt': 'Just a note.', 'b.tsv': TSV });
  assertRefused(subturn(['threads', 'a.txt', '--out', 'out.jsonl'], { cwd }), /a\.txt: no speeches/);
  assert.not.ok(existsSync(join(cwd, 'out.jsonl')));
  assertRefused(subturn(['threads', '-'], { input: srt([[1, 2, '[door slams]']]) }), /no speech/);
  assertRefused(subturn(['threads', 'b.tsv', '-f', 'text', '--out', 'b.tsv'], { cwd }), /also an input/, 2);
  assertRefused(subturn(['threads', 'b.tsv', '--model', 'a.txt'], { cwd }), /not a thread model/);
  assertRefused(subturn(['threads', 'b.tsv', '--stats', '--format', 'chat'], { cwd }), /--stats is written as/, 2);
});

test.run();
