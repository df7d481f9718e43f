import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { segment, train } from '../../dist/src/index.js';
import { film, spell, startsTurn } from '../film.js';
import { assertRefused, jsonLines, scratch, srt, subturn } from '../helpers.js';

/** A show with a habit that no shipped model knows: a speaker opens with "Zorp", and goes on with "Blick". */
function episode(seed) {
  const lines = film(seed, 250);
  const truth = startsTurn(lines);
  const said = (line, i) => `${truth[i] === false ? 'Blick' : 'Zorp'} ${spell(line, 'first').toLowerCase()}`;
  const cues = (name) => srt(lines.map((line, i) => [line.start, line.end, name(line) + said(line, i)]));
  return { truth, plain: cues(() => ''), named: `WEBVTT\n\n${cues((l) => `<v ${l.speaker}>`).replaceAll(',', '.')}` };
}

const saved = (kind, name) => [1, 2, 3, 4].map((seed) => join(scratch({ [name]: episode(seed)[kind] }), name));
const files = saved('named', 'episode.vtt');
const unseen = episode(9);
const output = (name = 'out.model') => join(scratch(), name);

async function accuracy(model, lang) {
  const { probabilities } = await segment({ text: unseen.plain }, { model, lang });
  return unseen.truth.filter((isNew, i) => isNew === probabilities[i] >= 0.5).length / (unseen.truth.length - 1);
}

test('learns a habit from named subtitles, and measures on a title kept out', async () => {
  const out = output('show.model');
  const { status, stdout, stderr } = subturn([
    'train',
    ...files,
    '--lang',
    'it',
    '--holdout',
    '.25',
    '-o',
    out,
    '--json',
  ]);
  assert.is(status, 0, stderr);
  const { heldOut, ...counts } = JSON.parse(stdout);
  assert.equal(counts, { languages: ['it'], titles: 3, documents: 3, pairs: 3 * 249 });
  assert.is(heldOut.pairs, 249);
  assert.ok(heldOut.accuracy > 0.95 && heldOut.baseline < 0.7, stdout);
  assert.ok((await accuracy(out, 'it')) > 0.95);
  assert.is((await segment({ text: unseen.plain }, { model: out, lang: 'it' })).model, 'show-it');
  assert.is((await segment({ text: unseen.plain }, { model: out, lang: 'fr' })).model, 'show-neutral');
});

test('a seed gives the same bytes, and another seed others', async () => {
  const bytes = async (seed) => {
    const out = output();
    await train(files, { out, seed, lang: 'it' });
    return readFileSync(out);
  };
  const first = await bytes(5);
  assert.ok(first.equals(await bytes(5)));
  assert.not.ok(first.equals(await bytes(6)));
});

test('--from adapts the shipped model to a show, and keeps what it knew', async () => {
  const out = output();
  const { heldOut, languages } = await train(files, { from: 'linear', out, lang: 'en', holdout: 0.25, passes: 12 });
  assert.ok(heldOut.before < 0.7 && heldOut.accuracy > heldOut.before + 0.2, JSON.stringify(heldOut));
  assert.ok((await accuracy(out, 'en')) > 0.85);
  assert.ok(languages.includes('fr'));
  const [before, after] = await Promise.all(['linear', out].map((model) => segment('examples/ferry.srt', { model })));
  const moved = before.probabilities.map((p, i) => Math.abs(p - after.probabilities[i]));
  assert.ok(moved.reduce((a, b) => a + b) / moved.length < 0.1);
});

test('a family that is left out plays no part', async () => {
  const out = output();
  await train(files, { out, lang: 'it', without: ['lexical', 'adjacency', 'neighbours', 'length', 'edit-distance'] });
  assert.ok((await accuracy(out, 'it')) < 0.7);
});

test('a teacher stands in for labels', async () => {
  const [teacher, out] = [output(), output()];
  await train(files, { out: teacher, lang: 'it' });
  const plain = saved('plain', 'episode.srt');
  assertRefused(subturn(['train', ...plain, '--lang', 'it', '-o', out]), /too few of its lines name a speaker/);
  const { stdout, stderr } = subturn(['train', ...plain, '--lang', 'it', '--teacher', teacher, '-o', out, '--json']);
  assert.equal(JSON.parse(stdout), { languages: ['it'], titles: 4, documents: 4, pairs: 996, heldOut: null }, stderr);
  assert.ok((await accuracy(out, 'it')) > 0.95);
});

test('a whole series in one file is learnt too', async () => {
  const lines = film(1, 5100);
  const text = `WEBVTT\n\n${srt(lines.map((l) => [l.start, l.end, `<v ${l.speaker}>${spell(l, 'first')}`]))}`;
  const file = join(scratch({ 'all.vtt': text.replaceAll(',', '.') }), 'all.vtt');
  const { documents, pairs } = await train([file], { out: output(), lang: 'it', passes: 1 });
  assert.equal([documents, pairs], [1, 5099]);
});

test('exports a line for each labelled pair in the format of Vowpal Wabbit', () => {
  const lines = subturn(['train', files[0], '--lang', 'it', '--export', 'vw']).stdout.trimEnd().split('\n');
  for (const line of lines) assert.match(line, /^-?1 \|( \d+){100,}$/);
  assert.equal(
    lines.map((line) => line[0] === '1'),
    episode(1).truth.slice(1),
  );
});

test("exports the encoder's examples", () => {
  const [header, example, ...rest] = jsonLines(subturn(['train', files[0], '--export', 'encoder']).stdout);
  assert.ok(header.inputs.includes('linear'));
  assert.is(example.newTurn, `?${episode(1).truth.slice(1).map(Number).join('')}`);
  assert.is(example.texts.length, 250);
  assert.equal(rest, []);
});

test('refuses bad input and bad usage, and writes nothing', () => {
  const out = output();
  const empty = join(scratch({ 'empty.jsonl': '' }), 'empty.jsonl');
  for (const [args, message, code] of [
    [[empty], /empty/, 1],
    [[output('none.jsonl')], /none\.jsonl/, 1],
    [[files[0], '--from', files[1]], /not a linear model/, 1],
    [[files[0], '--from', 'encoder'], /--from takes linear/, 2],
    [[files[0], '--without', 'smell'], /no feature family is called smell/, 2],
    [[files[0], '--from', 'linear', '--without', 'pos'], /--without cannot change/, 2],
    [[files[0], '--export', 'vw', '--teacher', 'linear'], /cannot be used with/, 2],
  ]) {
    assertRefused(subturn(['train', ...args, '-o', out]), message, code);
    assert.not.ok(existsSync(out));
  }
  assert.is.not(subturn(['train', files[0], '-o', files[0]]).status, 0);
  assert.is(readFileSync(files[0], 'utf8'), episode(1).named);
});

test.run();
