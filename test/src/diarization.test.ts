import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { seededRandom } from '../../classifiers/random.js';
import { projectSpeakers, segment, writeRttm } from '../../src/index.js';
import { assertRefused, jsonLines, scratch, srt, subturn } from '../helpers.js';

const CAST = ['A', 'B', 'C', 'D'];

/** A cue for each sentence, at uneven times. Turns follow questions more often than statements. */
function episode(seed, length = 200) {
  const random = seededRandom(seed);
  const lines = [];
  for (let i = 0, clock = 5, speaker = 0, asked = false; i < length; i++) {
    if (random() < (asked ? 0.9 : 0.3)) speaker = (speaker + 1 + Math.floor(3 * random())) % CAST.length;
    asked = random() < 0.35;
    const [start, end] = [clock, clock + 1 + 3 * random()];
    lines.push({ start, end, speaker: CAST[speaker], text: asked ? `Is it crate ${i}?` : `It is crate ${i}.` });
    clock = end + 0.1 + 8 * random() ** 4;
  }
  return lines;
}

const lines = episode(1);
const asSrt = (cues) => srt(cues.map(({ start, end, text }) => [start, end, text]));
const subtitles = { text: asSrt(lines) };
const rttm = (segments, recording = 'film') => writeRttm({ recording, segments });
/** Knows only the odds by which an episode is drawn, so that no figure here moves with the shipped model. */
const model = {
  name: 'questions',
  predict: ({ sentences }) =>
    Float32Array.from(sentences, (_, i) => (sentences[i - 1]?.text.endsWith('?') ? 0.9 : 0.3)),
};
const run = (segments, options = {}) =>
  segment(subtitles, { lang: 'en', model, ...(segments && { diarization: { text: rttm(segments) } }), ...options });

const accuracy = ({ probabilities }) =>
  lines.slice(1).filter(({ speaker }, i) => (speaker !== lines[i].speaker) === probabilities[i + 1] >= 0.5).length /
  (lines.length - 1);
const speakersOf = ({ turns }) => turns.flatMap(({ speaker, sentences }) => sentences.map(() => speaker));
const shareNamedRightly = (dialogue) =>
  speakersOf(dialogue).filter((speaker, i) => speaker === lines[i].speaker).length / lines.length;

test('a right diarization gives the turns and their speakers', async () => {
  const dialogue = await run(lines);
  assert.ok(accuracy(dialogue) > 0.93, String(accuracy(dialogue)));
  assert.ok(shareNamedRightly(dialogue) > 0.93);
});

test('any offset and change of frame rate is removed', async () => {
  const expected = speakersOf(await run(lines));
  const scales = fc.constantFrom(1, 25 / 23.976, 23.976 / 25, 24 / 23.976);
  const property = fc.asyncProperty(scales, fc.integer({ min: -40, max: 900 }), async (scale, tenths) => {
    const move = (time) => time * scale + tenths / 10;
    const moved = lines.map(({ start, end, speaker }) => ({ start: move(start), end: move(end), speaker }));
    const found = speakersOf(await run(moved));
    return found.filter((speaker, i) => speaker !== expected[i]).length <= 2;
  });
  await fc.assert(property, { seed: 1, numRuns: 6 });
});

test('labels drawn at random move the probabilities less than right ones', async () => {
  const random = seededRandom(2);
  const noise = lines.map((line) => ({ ...line, speaker: CAST[Math.floor(CAST.length * random())] }));
  const [alone, noisy, right] = [await run(null), await run(noise), await run(lines)];
  const moved = ({ probabilities }) =>
    probabilities.reduce((sum, probability, i) => sum + Math.abs(probability - alone.probabilities[i]), 0);
  assert.ok(moved(noisy) < moved(right), `${moved(noisy)} against ${moved(right)}`);
  assert.ok(accuracy(noisy) > accuracy(alone) - 0.05, `${accuracy(noisy)} against ${accuracy(alone)}`);
});

test('keeping one voice through a cue does not make random labels look reliable', async () => {
  const random = seededRandom(3);
  const noise = lines.map((line) => ({ ...line, speaker: CAST[Math.floor(CAST.length * random())] }));
  const text = asSrt(lines.map((line) => ({ ...line, text: `So it goes. ${line.text}` })));
  const predict = (speech) => model.predict(speech).map((odds, i) => (speech.sentences[i].startsCue ? odds : 0.05));
  const turnCount = async (options) =>
    (await segment({ text }, { lang: 'en', model: { ...model, predict }, ...options })).turns.length;
  assert.is(await turnCount({ diarization: { text: rttm(noise) } }), await turnCount({}));
});

test("another film's diarization is noticed and changes nothing", async () => {
  const warnings = [];
  const { turns } = await run(episode(7), { onWarning: (message) => warnings.push(message) });
  assert.equal(turns, (await run(null)).turns);
  assert.equal(warnings, ['input: it does not fit input, so it is not used']);
});

test("the paper's sum gives the diarization a weight of 0.5", async () => {
  const [alone, summed] = [await run(null), await run(lines, { combine: 'paper' })];
  for (let i = 1; i < lines.length; i++) {
    const vote = Number(lines[i].speaker !== lines[i - 1].speaker);
    assert.ok(Math.abs(summed.probabilities[i] - (alone.probabilities[i] + 0.5 * vote) / 1.5) < 1e-6);
  }
});

test('with a script, clusters pass their names to the lines that it lacks', async () => {
  const said = [
    ['MARA', 'Somebody has moved the blue lantern again.'],
    ['TOM', 'I only borrowed it for the night ferry.'],
    ['MARA', 'Then bring it back before the harbour master notices.'],
    ['TOM', 'Bananas, quite frankly.', 'ad lib'],
    ['MARA', 'He counts every lamp on this pier each morning.'],
    ['TOM', 'He cannot count past seven without his glasses.'],
    ['MARA', 'There are only six lamps, you great turnip.'],
    ['TOM', 'In that case I had better start rowing.'],
  ].map(([name, text, adLib], i) => ({
    name,
    text,
    adLib,
    start: 4 * i + (i % 3) / 2,
    end: 4 * i + 2.8,
    speaker: `S${i % 2}`,
  }));
  const script = said.flatMap(({ name, text, adLib }) => (adLib ? [] : `${name}: ${text}\n`)).join('\n');
  const { turns, labels } = await projectSpeakers(
    { text: asSrt(said) },
    { lang: 'en', model, script: { text: script }, diarization: { text: rttm(said) } },
  );
  assert.is(labels.speakers[3], null);
  assert.equal(
    turns.map(({ speaker }) => speaker),
    said.map(({ name }) => name),
  );
});

const folder = scratch({
  'film.en.srt': subtitles.text,
  'copy.srt': subtitles.text,
  'untimed.txt': 'Who is there?\nOnly me.\n',
  'season.rttm': rttm(episode(7), 'pilot') + rttm(lines),
  'voices/film.rttm': rttm(lines),
});
const command = (...args) => subturn(['segment', '--lang', 'en', '--format', 'jsonl', ...args], { cwd: folder });

test('the recording is found by its option, or by the name of the subtitles', () => {
  for (const args of [
    ['copy.srt', '--diarization', 'season.rttm', '--recording', 'film'],
    ['film.en.srt', '--diarization', 'season.rttm'],
    ['film.en.srt', '--diarization', 'voices'],
  ]) {
    const { stdout, stderr } = command(...args);
    assert.is(stderr, '');
    assert.equal([...new Set(jsonLines(stdout).map(({ speaker }) => speaker))].sort(), CAST);
  }
});

test('in a corpus run each subtitle finds its own recording, and one that has none fails alone', () => {
  for (const diarization of ['voices', 'season.rttm']) {
    const alone = command('film.en.srt', '--diarization', diarization).stdout;
    const { status, stdout, stderr } = command('copy.srt', 'film.en.srt', '--diarization', diarization, '--jobs', '2');
    assert.equal([status, stdout], [1, alone]);
    assert.match(stderr, `subturn: copy.srt: ${diarization}: `);
  }
  assertRefused(command('copy.srt', 'film.en.srt', '--diarization', 'voices/film.rttm'), /belongs to one film/, 2);
});

test('the command refuses what it cannot match', () => {
  assertRefused(command('copy.srt', '--diarization', 'season.rttm'), /name one with --recording/);
  assertRefused(command('copy.srt', '--diarization', 'voices'), /no copy.rttm/);
  assertRefused(command('untimed.txt', '--diarization', 'voices/film.rttm'), /no times/);
  assertRefused(command('copy.srt', '--recording', 'film'), /needs --diarization/, 2);
  assertRefused(command('copy.srt', '--diarization', 'season.rttm', '--audio', 'film.mkv'), /--audio/, 2);
});

test('the diarization is never overwritten', () => {
  const path = 'voices/film.rttm';
  assertRefused(command('copy.srt', '--diarization', path, '--out', path), /also an input/, 2);
  assert.is(readFileSync(join(folder, path), 'utf8'), rttm(lines));
});

test.run();
