import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { confidenceInterval, pairedBootstrap } from '../../dist/src/evaluation/bootstrap.js';
import { evaluate, writeLabelled } from '../../dist/src/index.js';
import { film, read, startsTurn, subtitle, withVoices } from '../film.js';
import { assertRefused, scratch, srt, subturn } from '../helpers.js';

const SUBTITLE = srt([
  [1, 2, 'Where did you park the tractor?'],
  [3, 5, 'Behind the church. Nobody saw me.'],
  [6, 7, '[door slams]'],
  [8, 9, 'The vicar saw you.'],
  [10, 11, 'He rang the police, and then my mother.'],
]);
const GOLD = `label\tbaseline\tspeaker\ttext
?\tnew\tA\tWhere did you park the tractor?
new\tnew\tB\tBehind the church.
same\tsame\tB\tNobody saw me.
new\tnew\tA\tThe vicar saw you.
same\tnew\tA\tHe rang the police,
same\tsame\tA\tand then my mother.
new\tnew\tB\tThis line is missing from the subtitle.
`;
const rttmOf = (lines) =>
  lines
    .map(({ start, end, speaker }) => `SPEAKER x 1 ${start + 2} ${end - start} <NA> <NA> ${speaker} <NA> <NA>\n`)
    .join('');
const fixed = (...probabilities) => ({ name: 'fixed', predict: () => Float32Array.from(probabilities) });

test('scores a benchmark folder by letters, whoever split the sentences', async () => {
  const folder = scratch({ 'a.srt': SUBTITLE, 'a.gold.tsv': GOLD });
  const [set] = (await evaluate([folder], { lang: 'en', model: fixed(0, 0.75, 0.25, 0.25, 0.25) })).sets;
  const [byRule, byModel] = set.rows;
  assert.equal([set.pairs, set.lost, byRule.accuracy, byModel.accuracy], [6, 1, 5 / 6, 4 / 6]);
  assert.equal(byModel.new, { precision: 1, recall: 1 / 3, f1: 0.5 });
  assert.equal(byModel.same, { precision: 0.75, recall: 1, f1: 6 / 7 });
  assert.is(byModel.versus.gain, -1 / 6);
  // Three pairs at 0.25, of which one is new, one at 0.75 and one inside a sentence.
  assert.is(set.calibration.error, (0.25 + 0.25) / 5);
  assert.equal(set.calibration.kept[3], { minConfidence: 0.8, share: 0.2, accuracy: 1 });
});

test('hides the names that the gold came from, in the subtitle and in its siblings', async () => {
  const lines = film(1);
  const folder = scratch({ 'x.it.vtt': withVoices(lines, 'first'), 'x.es.vtt': withVoices(lines, 'second') });
  const predict = ({ sentences }) => {
    assert.ok(sentences.every(({ speaker }) => speaker === null));
    return new Float32Array(sentences.length).fill(0.5);
  };
  const options = { model: { name: 'blind', predict }, with: [join(folder, 'x.es.vtt')] };
  const [{ pairs, rows }] = (await evaluate([join(folder, 'x.it.vtt')], options)).sets;
  assert.is(pairs, 149);
  assert.is(rows[1].accuracy, startsTurn(lines).filter(Boolean).length / 149);
  assert.is(rows[2].approach, 'multilingual');
  assert.ok(rows[2].accuracy < 0.7);
});

test('a diarization beside a subtitle gives the two further rows', async () => {
  const lines = film(1);
  const folder = scratch({ 'x.vtt': withVoices(lines, 'first'), 'x.rttm': rttmOf(lines) });
  const [{ rows }] = (await evaluate([folder])).sets;
  assert.equal(rows.map(({ approach }) => approach).slice(2), ['diarization', 'classifier+diarization']);
  assert.is(rows[2].accuracy, 1);
});

async function corpus(documents) {
  const out = join(scratch(), 'corpus.jsonl');
  const labelled = documents.map(async ([seed, origin]) => {
    const lines = film(seed, 40);
    const labels = { speakers: lines.map(({ speaker }) => speaker), newTurn: startsTurn(lines) };
    return { ...(await read(subtitle(lines, 'first'))), ...labels, title: `show/${seed}`, origin };
  });
  await writeLabelled(await Promise.all(labelled), { out });
  return out;
}

test("never scores a model's labels", async () => {
  const warnings = [];
  const mixed = await corpus([
    [1, 'script'],
    [2, 'model'],
  ]);
  const [set] = (await evaluate([mixed], { onWarning: (message) => warnings.push(message) })).sets;
  assert.equal([set.titles, set.pairs], [1, 39]);
  assert.match(warnings[0], /1 model-labelled/);
  assertRefused(subturn(['eval', mixed, '--lang', 'fr']), /no gold labels to score in language fr/);
});

test('ablation trains without each family, and never on a title that it scores', async () => {
  const [training, scored] = [await corpus([[1, 'script']]), await corpus([[2, 'script']])];
  const [{ ablation }] = (await evaluate([scored], { ablation: [training], samples: 20 })).sets;
  assert.ok(ablation.without.length >= 10);
  for (const { accuracy, gain } of ablation.without) assert.ok(Math.abs(accuracy - ablation.accuracy - gain) < 1e-9);
  assertRefused(subturn(['eval', scored, '--ablation', scored]), /holds show\/2, which is also being scored/);
});

test('with no corpus it says that it is a demonstration', () => {
  const { stdout } = subturn(['eval', '--lang', 'fr']);
  assert.match(stdout, /Classifier \(basic\) +Same[\s\S]*Classifier \(multiling\)[\s\S]*Only a demonstration/);
  const { demonstration, sets } = JSON.parse(subturn(['eval', '--json']).stdout);
  assert.ok(demonstration);
  assert.equal(
    sets.map(({ lang }) => lang),
    ['ar', 'cs', 'de', 'en', 'fr', 'pt', 'tr', 'zh'],
  );
  assertRefused(subturn(['eval', '--lang', 'it']), /no sample in it/, 2);
});

test('a damaged gold file is refused at its line', () => {
  const folder = scratch({ 'a.srt': SUBTITLE, 'a.gold.tsv': GOLD.replace('same\tsame', 'maybe\tsame') });
  assertRefused(subturn(['eval', folder]), /a\.gold\.tsv:4: expected new, same or \?/);
});

test('a gold file may be saved from a spreadsheet', async () => {
  const quoted = (line) =>
    line
      .split('\t')
      .reverse()
      .map((cell) => `"${cell.toUpperCase()}"`)
      .join('\t');
  const saved = `\ufeff${GOLD.trimEnd().split('\n').map(quoted).join('\r\n')}\r\n\t\t\t\r\n`;
  const rowsOf = async (gold) => (await evaluate([scratch({ 'a.srt': SUBTITLE, 'a.gold.tsv': gold })])).sets[0].rows;
  assert.equal(await rowsOf(saved), await rowsOf(GOLD));
});

test('a gold file without its subtitle is refused, not passed over', () => {
  const folder = scratch({ 'a.srt': SUBTITLE, 'a.gold.tsv': GOLD, 'b.gold.tsv': GOLD });
  assertRefused(subturn(['eval', folder]), /b\.gold\.tsv: no subtitle of the same name/);
});

test('sets stay apart though their folders share a name, and --lang picks among them', async () => {
  const french = srt([[1, 4, "Où as-tu garé le tracteur ? Je ne sais pas, c'est mon frère qui le conduisait hier."]]);
  const folder = scratch({
    'dev/set/a.srt': SUBTITLE,
    'dev/set/a.gold.tsv': GOLD,
    'test/set/a.srt': SUBTITLE,
    'test/set/a.gold.tsv': GOLD,
    'fr/a.srt': french,
    'fr/a.gold.tsv':
      'label\tbaseline\tspeaker\ttext\n?\tnew\tA\tOù as-tu garé le tracteur ?\nnew\tsame\tB\tJe ne sais pas\n',
  });
  const setsIn = async (lang) => (await evaluate([folder], { lang })).sets.map(({ name, pairs }) => [name, pairs]);
  assert.equal(await setsIn('en'), [
    [join(folder, 'dev/set'), 6],
    [join(folder, 'test/set'), 6],
  ]);
  assert.equal(await setsIn('fr'), [['fr', 1]]);
});

test('for one subtitle, --with and --diarization take files of any name', () => {
  const lines = film(1);
  const cwd = scratch({
    'x.vtt': withVoices(lines, 'first'),
    'other.srt': subtitle(lines, 'second'),
    'who.rttm': rttmOf(lines),
  });
  const { stdout } = subturn(['eval', '--with', 'other.srt', 'x.vtt', '--diarization', 'who.rttm', '--json'], { cwd });
  const { demonstration, sets } = JSON.parse(stdout);
  assert.not(demonstration);
  assert.equal(
    sets[0].rows.map(({ pairs }) => pairs),
    [149, 149, 149, 149, 149],
  );
});

test('a short document gets an interval as wide as its size warrants', async () => {
  const everyOther = { name: 'test', predict: ({ sentences }) => Float32Array.from(sentences, (_, i) => i % 2) };
  const [{ rows }] = (await evaluate([await corpus([[1, 'script']])], { model: everyOther })).sets;
  const [low, high] = rows[1].interval;
  assert.ok(high - low > 0.2, `${low} to ${high}`);
});

test('the bootstrap is seeded, and matches the normal approximation', () => {
  const coins = Array.from({ length: 400 }, (_, i) => (i < 220 ? 1 : -1));
  const mean = (units) => units.reduce((sum, x) => sum + x) / units.length;
  const { gain, interval, p } = pairedBootstrap(coins, mean);
  assert.is(gain, 0.1);
  assert.ok(Math.abs(interval[0] - 0.0025) < 0.01 && Math.abs(interval[1] - 0.1975) < 0.01);
  assert.ok(Math.abs(p - 0.025) < 0.01);
  assert.equal(confidenceInterval(coins, mean), interval);
});

test.run();
