import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { correction, trainDenseNetwork } from '../../dist/classifiers/dense-network.js';
import { segment } from '../../dist/src/index.js';
import { fitSiblingWeights } from '../../dist/src/siblings/fit.js';
import { loneShifts } from '../../dist/src/siblings/index.js';
import { alignSibling } from '../../dist/src/siblings/open.js';
import { film, read, spell, startsTurn, subtitle, withVoices } from '../film.js';
import { assertRefused, jsonLines, scratch, srt, subturn } from '../helpers.js';

const lines = film(1);
const own = { text: subtitle(lines, 'first') };
const sibling = { text: subtitle(lines, 'second', (time) => time * 0.96 + 12) };
const inFirstLanguage = ({ sentences }) => /^[BDFGKLM]/.test(sentences[0].text);

/** Unsure of the subtitle, and sure of its sibling. */
const model = {
  name: 'test',
  predict: (speech) =>
    Float32Array.from(startsTurn(lines), (isNew) => (inFirstLanguage(speech) ? 0.5 : isNew ? 0.95 : 0.05)),
};
const decisions = ({ probabilities }) => Array.from(probabilities, (p, i) => (i === 0 ? null : p >= 0.5));

test("the paper's weighted sum gives a sibling half a vote", async () => {
  const { probabilities } = await segment(own, { model, with: [sibling], combine: 'paper' });
  startsTurn(lines).forEach((isNew, i) => {
    if (i > 0) assert.ok(Math.abs(probabilities[i] - (0.5 + 0.5 * (isNew ? 0.95 : 0.05)) / 1.5) < 1e-6);
  });
});

test('the fitted combination follows a sibling that is sure', async () => {
  assert.equal(decisions(await segment(own, { model, with: [sibling] })), startsTurn(lines));
});

test("a sibling's own names settle the turns", async () => {
  const unsure = { name: 'test', predict: ({ sentences }) => new Float32Array(sentences.length).fill(0.7) };
  assert.equal(
    decisions(await segment(own, { model: unsure, with: [{ text: withVoices(lines, 'second') }] })),
    startsTurn(lines),
  );
});

test('the classifier is told where a sibling makes one sentence of two', async () => {
  const at = lines.findIndex((line, i) => i > 20 && line.start - lines[i - 1].end < 0.3);
  const joined = { ...lines[at], start: lines[at - 1].start, words: [...lines[at - 1].words, ...lines[at].words] };
  let seen = null;
  const predict = ({ sentences }, counts) => {
    seen ??= counts;
    return new Float32Array(sentences.length);
  };
  await segment(own, {
    model: { name: 'test', predict },
    combine: 'paper',
    with: [{ text: subtitle(lines.toSpliced(at - 1, 2, joined), 'second') }],
  });
  assert.equal(
    [...seen.merged],
    lines.map((_, i) => Number(i === at)),
  );
  assert.equal(
    [...seen.aligned],
    lines.map((_, i) => Number(i > 0)),
  );
});

test('another film is noticed, and neither it nor a copy changes anything', async () => {
  const warnings = [];
  const options = {
    with: [{ text: subtitle(film(2), 'second'), source: 'other.srt' }, own],
    onWarning: (m) => warnings.push(m),
  };
  assert.equal((await segment(own, options)).probabilities, (await segment(own)).probabilities);
  assert.is(warnings.length, 1);
  assert.match(warnings[0], /^other\.srt: left out.*another film/);
});

test('an upload that only repeats the subtitle leaves its turns as they are', async () => {
  const retyped = { text: own.text.replace(/\p{Lu}\p{Ll}+/u, 'Oh') };
  const [alone, weighed] = [await segment(own), await segment(own, { with: [retyped] })];
  assert.not.equal(weighed.probabilities, alone.probabilities);
  const moved = weighed.probabilities.filter((p, i) => i > 10 && Math.abs(p - alone.probabilities[i]) > 0.05);
  assert.is(moved.length, 0);
});

test('fitting learns to follow a reliable sibling, and no other', async () => {
  const titles = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((seed) => {
      const lines = film(seed);
      const labelled = async (language) => ({ ...(await read(subtitle(lines, language))), newTurn: startsTurn(lines) });
      return Promise.all(['first', 'second'].map(labelled));
    }),
  );
  const knowing = (speech) => Float32Array.from(speech.newTurn, (isNew) => (isNew ? 0.9 : 0.1));
  const guessing = (speech) => Float32Array.from(speech.newTurn, (_, i) => (i % 2 ? 0.9 : 0.1));
  const [speech, other] = titles.pop();
  const agreement = async (ofSibling) => {
    const predict = (speech) => (inFirstLanguage(speech) ? knowing(speech).fill(0.5) : ofSibling(speech));
    const { network } = await fitSiblingWeights(titles, { name: 'test', predict });
    const witness = { ...alignSibling(speech, other), probabilities: predict(other) };
    const [shifts] = loneShifts({ speech, probabilities: predict(speech) }, [witness], network);
    return shifts.reduce((sum, shift, i) => sum + shift * Math.sign(witness.probabilities[i] - 0.5), 0) / shifts.length;
  };
  assert.ok((await agreement(knowing)) > 1);
  assert.ok(Math.abs(await agreement(guessing)) < 0.4);
});

test('an XCES file finds the sibling in either direction, under the corpus folder and gzipped or not', () => {
  const links = lines.map((_, i) => `<link xtargets="${i + 1};${i + 1}"/>`).join('');
  const cwd = scratch({
    'Corpus/raw/it/0/1/1.srt': own.text,
    'Corpus/raw/es/0/1/2.srt.gz': gzipSync(sibling.text),
    'lone.srt': own.text,
    'es-it.xml': `<cesAlign><linkGrp fromDoc="es/0/1/2.srt" toDoc="it/0/1/1.srt.gz">${links}</linkGrp></cesAlign>`,
  });
  const run = (...args) => subturn(['segment', '--format', 'jsonl', ...args], { cwd });
  const input = 'Corpus/raw/it/0/1/1.srt';
  const throughXces = run(input, '--with', 'es-it.xml').stdout;
  assert.is(throughXces, run(input, '--with', 'Corpus/raw/es/0/1/2.srt.gz').stdout);
  assert.is.not(throughXces, run(input).stdout);
  assertRefused(run('lone.srt', '--with', 'es-it.xml'), /es-it\.xml: has no alignment of lone\.srt/);
});

test('XCES may be UTF-16, and links that name no sentence are noticed', () => {
  const xces = (id) =>
    `<linkGrp fromDoc="a.srt" toDoc="b.srt">${lines.map((_, i) => `<link xtargets="${id(i)};${id(i)}"/>`).join('')}</linkGrp>`;
  const cwd = scratch({
    'a.srt': own.text,
    'b.srt': sibling.text,
    'wide.xml': Buffer.from(`\ufeff${xces((i) => i + 1)}`, 'utf16le'),
    'stale.xml': xces((i) => `s${i}`),
  });
  const run = (name) => subturn(['segment', 'a.srt', '--with', name, '-f', 'jsonl'], { cwd });
  assert.is(run('wide.xml').stdout, run('b.srt').stdout);
  assert.match(run('stale.xml').stderr, /b\.srt: left out, since its XCES links do not fit a\.srt/);
});

test('untimed text takes a sibling through the XCES file that align writes', () => {
  const text = lines.map((line) => spell(line, 'second')).join('\n');
  const cwd = scratch({ 'a.txt': text, 'b.vtt': withVoices(lines, 'second'), 'c.srt': srt([[1, 2, 'Hello.']]) });
  assert.match(subturn(['segment', 'a.txt', '--with', 'c.srt'], { cwd }).stderr, /a\.txt has no times/);
  subturn(['align', 'a.txt', 'b.vtt', '--out', 'links.xml'], { cwd });
  const turns = jsonLines(subturn(['segment', 'a.txt', '--with', 'links.xml', '-f', 'jsonl'], { cwd }).stdout);
  assert.is(turns.length, startsTurn(lines).filter(Boolean).length + 1);
  assertRefused(
    subturn(['segment', 'a.txt', '--with', 'b.vtt', '--out', join(cwd, 'b.vtt')], { cwd }),
    /also an input/,
    2,
  );
});

test('the network learns what no weighted sum can', () => {
  const corners = [
    [-1, -1],
    [-1, 1],
    [1, -1],
    [1, 1],
  ].map((inputs) => ({ inputs, prior: 0, label: inputs[0] !== inputs[1] }));
  const network = trainDenseNetwork(Array(500).fill(corners).flat());
  assert.equal(
    corners.map(({ inputs }) => correction(network, inputs) > 0),
    [false, true, true, false],
  );
});

test.run();
