import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { evaluate, segment } from '../../src/index.js';
import { assertRefused, fixture, jsonLines, root, scratch, subturn } from '../helpers.js';

// A toy that test/make-tiny-encoder.py made with the real recipe.
const model = fixture('encoder');
const films = ['ferry.srt', 'ferry.fr.srt'].map((name) => join(root, 'examples', name));
const reference = JSON.parse(readFileSync(join(model, 'reference.json'), 'utf8'));

function changedModel(file, change) {
  const folder = scratch();
  cpSync(model, folder, { recursive: true });
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file))));
  return folder;
}
const withSettings = (settings) =>
  changedModel('encoder.json', (bytes) => JSON.stringify({ ...JSON.parse(bytes), ...settings }));

async function distanceFromReference(folder, film) {
  const { probabilities } = await segment(films[film], { model: folder });
  assert.is(probabilities.length, reference[film].length);
  return Math.max(...reference[film].map((p, i) => Math.abs(p - probabilities[i])).slice(1));
}

test("it gives the training code's probabilities, and would not with other windows", async () => {
  for (const film of films.keys()) assert.ok((await distanceFromReference(model, film)) < 0.005);
  assert.ok((await distanceFromReference(withSettings({ window: 100 }), 0)) > 0.005);
});

test('it reads untimed text, and takes siblings and a diarization', async () => {
  const untimed = await segment({ text: 'Is it far?\nTwo miles.\nUphill.\n' }, { model, lang: 'en' });
  assert.equal([untimed.model, untimed.probabilities.length], ['encoder', 3]);

  const alone = await segment(films[0], { model });
  const withSibling = await segment(films[0], { model, with: [films[1]] });
  assert.not.equal(withSibling.probabilities, alone.probabilities);

  const voices = (await segment(films[0])).turns.map(
    ({ start, end }, i) => `SPEAKER ferry 1 ${start} ${end - start} <NA> <NA> voice${i % 2} <NA> <NA>\n`,
  );
  const diarization = join(scratch({ 'ferry.rttm': voices.join('') }), 'ferry.rttm');
  assert.is((await segment(films[0], { model, diarization })).turns[0].speaker, 'voice0');
});

test('corpus runs and eval take it', () => {
  const run = (jobs) => subturn(['segment', ...films, '--model', model, '--format', 'jsonl', '--jobs', jobs]).stdout;
  const output = run('1');
  assert.equal([...new Set(jsonLines(output).map((turn) => turn.lang))], ['en', 'fr']);
  assert.is(run('2'), output);
  assert.match(subturn(['eval', '--lang', 'fr', '--model', model]).stdout, 'model encoder');
});

test('a damaged or newer model is one clear line', () => {
  const cut = (bytes) => bytes.subarray(0, 100);
  for (const [folder, message] of [
    [withSettings({ version: 2 }), /encoder\.json: .*newer subturn/],
    [withSettings({ window: 0 }), /encoder\.json: damaged/],
    [changedModel('model.onnx', cut), /model\.onnx: damaged/],
    [changedModel('tokenizer.json', cut), /tokenizer\.json: damaged/],
    [scratch(), /encoder\.json: no such file/],
  ])
    assertRefused(subturn(['segment', films[0], '--model', folder]), message);
});

test('the shipped one fits in 60 MB, and beats the baseline on the samples', async () => {
  const folder = join(root, 'models/encoder');
  assert.ok(readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0) < 60e6);

  const { sets } = await evaluate([join(root, 'examples/samples')], { model: 'encoder' });
  const right = (row) => sets.reduce((sum, { rows, pairs }) => sum + rows[row].accuracy * pairs, 0);
  assert.ok(sets.every((set) => set.model === 'encoder'));
  assert.ok(right(1) > right(0));
});

test.run();
