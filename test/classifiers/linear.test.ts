import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { formatLinearModel, parseLinearModel } from '../../dist/classifiers/linear/model-file.js';
import { Network } from '../../dist/classifiers/linear/network.js';
import { Vocabulary } from '../../dist/classifiers/linear/vocabulary.js';
import { sigmoid } from '../../dist/classifiers/logistic.js';
import { seededRandom } from '../../dist/classifiers/random.js';
import { Extractor } from '../../dist/features/extractor.js';
import { segment } from '../../dist/src/index.js';
import { film, read, subtitle } from '../film.js';
import { assertRefused, root, scratch, srt, subturn } from '../helpers.js';

const shipped = readFileSync(join(root, 'models/linear.model'));
const edited = (from, to) => Buffer.from(shipped.toString('latin1').replace(from, to), 'latin1');

const TALK = ['Did you lock the boathouse?', 'Yes, I did.', 'And I hid the key.', 'Why would you do that?'];
const TURNS = [TALK[0], `${TALK[1]} ${TALK[2]}`, TALK[3]];
const timed = (lines) => srt(lines.map((line, i) => [2 * i, 2 * i + 1.9, line]));
const turnsOf = async (text) => (await segment({ text }, { lang: 'en' })).turns.map((turn) => turn.text);

test('the shipped model follows plain talk: timed, untimed and in capitals', async () => {
  const capitals = (lines) => lines.map((line) => line.toUpperCase());
  assert.equal(await turnsOf(timed(TALK)), TURNS);
  assert.equal(await turnsOf(TALK.join('\n')), TURNS);
  assert.equal(await turnsOf(timed(capitals(TALK))), capitals(TURNS));
});

test('a language without weights of its own gets the neutral ones', async () => {
  const text = srt([[1, 3, '- Onko ovi lukossa?\n- On se.']]);
  const { model, probabilities } = await segment({ text }, { lang: 'fi' });
  assert.is(model, 'linear-neutral');
  assert.ok(probabilities[1] > 0.9);
});

test('a lone sentence and an endless one have probabilities', async () => {
  for (const lines of [['Hello.'], ['Hello.', `${'on and '.repeat(3000)}on.`, 'Quite.']]) {
    const { probabilities } = await segment({ text: timed(lines) }, { lang: 'en', explain: true });
    assert.ok(probabilities.length >= lines.length && probabilities.every((p) => p >= 0 && p <= 1));
  }
});

test('explains a boundary by its heaviest features', async () => {
  const text = srt([[1, 3, '- Is it locked?\n- Yes.']]);
  const { reasons } = await segment({ text }, { lang: 'en', explain: true });
  const sizes = reasons[1].map(({ weight }) => Math.abs(weight));
  assert.equal(reasons[0], []);
  assert.equal(
    sizes,
    sizes.toSorted((a, b) => b - a),
  );
  assert.ok(reasons[1].some(({ feature, weight }) => /dash: yes/.test(feature) && weight > 0));
});

test('a model file is read as it was written', () => {
  const model = parseLinearModel(shipped);
  const again = parseLinearModel(formatLinearModel(model));
  assert.equal(again.languages, ['ar', 'cs', 'de', 'en', 'fr', 'pt', 'tr', 'zh']);
  assert.equal([...again.tags], [...model.tags]);
  assert.ok(model.weights.every((weight, i) => Math.abs(weight - again.weights[i]) < 1e-6));
});

test('a damaged, foreign or newer model file gets one line', () => {
  for (const [bytes, message] of [
    ['', /empty|not a linear model/],
    [Buffer.alloc(500, 7), /not a linear model/],
    [shipped.subarray(0, 40), /damaged model: not whole JSON/],
    [shipped.subarray(0, -1), /damaged model: \d+ bytes, not \d+/],
    [shipped.map((byte, i) => (i === 99_999 ? byte ^ 1 : byte)), /wrong checksum/],
    [edited(/"tags":\d+/, '"tags":-1'), /missing or malformed/],
    [edited(/"version":\d+/, '"version":99'), /format 99 needs a newer subturn/],
    [edited(/"features":-?\d+/, '"features":1'), /train it again/],
  ]) {
    const model = join(scratch({ 'bad.model': bytes }), 'bad.model');
    assertRefused(subturn(['segment', 'examples/ferry.srt', '--lang', 'en', '--model', model]), message);
  }
});

async function untrained() {
  const network = new Network(new Vocabulary(new Int32Array(0)));
  network.randomise(seededRandom(1));
  return { network, table: new Extractor(new Map()).extract(await read(subtitle(film(1, 300), 'first')), 'it') };
}

test("the network's answers do not depend on where it cuts the document", async () => {
  const { network, table } = await untrained();
  const whole = network.predict(table);
  assert.equal(
    whole.map((_, i) => network.predict(table, i, i + 1)[0]),
    whole,
  );
  assert.ok(new Set(whole).size > 250);
});

test('the network learns a rule that joins three sentences, which no sum of their features can', async () => {
  const { network, table } = await untrained();
  const asks = film(1, 300).map(({ mark }) => mark === '?');
  const targets = Float32Array.from(asks, (_, i) => Number(asks[i - 2] !== asks[i + 1]));
  const random = seededRandom(2);
  for (let pass = 0; pass < 60; pass++)
    for (let from = 2; from < 200; from += 6) network.learn({ table, targets, from, to: from + 6 }, 0.3, random);
  const unseen = network.predict(table, 210, 299);
  assert.ok(unseen.filter((logOdds, i) => Math.round(sigmoid(logOdds)) === targets[210 + i]).length > 75);
});

test.run();
