import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { listCorpus, segment, segmentCorpus, writeCorpus } from '../../../src/index.js';
import { assertRefused, fixture, jsonLines, scratch, subturn } from '../../helpers.js';
import { filesIn, opus, release, zipOf } from './corpus.js';

async function run(input, options) {
  const results = [];
  for await (const result of segmentCorpus(input, { lang: 'en', jobs: 1, ...options })) results.push(result);
  return results;
}
const namesOf = (results) => results.map(({ source, error }) => source.split('/').pop() + (error ? '!' : ''));

test('one upload of each film in each language: the fullest that can be read', async () => {
  const folder = scratch({
    'en/2001/1/short.xml': opus(['Yes.']),
    'en/2001/1/full.xml': opus(),
    'en/2001/2/cut.xml': opus().slice(0, -20),
    'en/2001/2/next.xml': opus(['No.']),
    'fr/2001/1/french.xml': opus(['Oui.']),
  });
  assert.equal(namesOf(await run(folder, { onePerFilm: true })), ['full.xml', 'cut.xml!', 'next.xml', 'french.xml']);
});

test('the other uploads serve as siblings', async () => {
  const lines = Array.from({ length: 80 }, (_, i) => `We counted ${i} ${'more '.repeat(i % 7)}sheep.`);
  const folder = scratch({
    'en/2001/1/a.xml': opus([...lines, 'That was all of them, at long last.']),
    'en/2001/1/b.xml': opus(lines),
  });
  const [a, b] = ['a', 'b'].map((name) => join(folder, `en/2001/1/${name}.xml`));
  const [{ dialogue }] = await run(folder, { onePerFilm: true, withUploads: true });
  assert.equal(dialogue.probabilities, (await segment(a, { lang: 'en', with: [b] })).probabilities);
  assert.not.equal(dialogue.probabilities, (await segment(a, { lang: 'en' })).probabilities);
});

test("a film's split is the same in any language, release and selection", async () => {
  const splits = async (files) =>
    (await listCorpus(join(scratch({ 'a.zip': zipOf(files) }), 'a.zip'), { split: [80, 10, 10] })).map(
      ({ split }) => split,
    );
  const all = await splits(release(400));
  assert.equal(await splits(release(50, { lang: 'fr' })), all.slice(0, 50));
  // Changing these moves films between the splits of published corpora.
  assert.equal(
    ['train', 'dev', 'test'].map((name) => all.filter((split) => split === name).length),
    [309, 42, 49],
  );

  const out = join(scratch(), 'out');
  await writeCorpus(scratch(release(20)), { lang: 'en', out, split: [1, 1, 1], jobs: 1 });
  assert.equal(
    filesIn(out),
    ['dev', 'test', 'train'].map((name) => `${name}/part-00000.jsonl`),
  );
});

test('links find zip members under a prefix and without .gz, and the alignment itself is no document', async () => {
  const zip = fixture('reports/16-link-paths.zip');
  const [plain, linked] = [await run(zip), await run(zip, { xces: `${zip}/en-nl.xml` })];
  assert.equal(namesOf(linked), ['201.xml', '202.xml']);
  assert.equal(
    linked[0].dialogue.document.sentences.map(({ text }) => text),
    ['Look.', 'Hm.', 'A heron.'],
  );
  assert.is(plain.length, 2);
});

test('siblings come from a second zip, whichever side it is and in whatever order', async () => {
  const french = opus([
    'La porte est fermée ?',
    'Je l’ai fermée, alors qui a sorti les chèvres ?',
    'Demande à ton frère.',
  ]);
  const targets = [
    ['1', '1'],
    ['3 2', '2'],
    ['4', '3'],
  ];
  const group = (i, flip) => {
    const sides = (pair) => (flip ? pair.toReversed() : pair);
    const [from, to] = sides([`en/2001/${1000 + i}/en${i}.xml.gz`, `fr/2001/${1000 + i}/fr${i}.xml.gz`]);
    return `<linkGrp fromDoc="${from}" toDoc="${to}">${targets.map((pair) => `<link xtargets="${sides(pair).join(';')}"/>`).join('')}</linkGrp>`;
  };
  const folder = scratch({
    'en.zip': zipOf(release(3)),
    'fr.zip': zipOf({
      'OpenSubtitles/raw/fr/2001/1000/fr0.xml': french,
      'OpenSubtitles/raw/fr/2001/1002/fr2.xml': french,
    }),
    'en-fr.xml.gz': gzipSync(`<cesAlign>${group(2, true)}${group(1)}${group(0)}</cesAlign>`),
  });
  const [en, fr, xces] = ['en.zip', 'fr.zip', 'en-fr.xml.gz'].map((name) => join(folder, name));
  const warnings = [];
  const third = (results) => results.map(({ dialogue }) => dialogue.probabilities[2]);
  const alone = third(await run(en));
  const linked = third(await run(en, { xces, xcesCorpus: [fr], onWarning: (message) => warnings.push(message) }));
  assert.equal(
    linked.map((probability, i) => Math.sign(probability - alone[i])),
    [-1, 0, -1],
  );
  assert.match(warnings.join(), '1 linked documents were not found');

  const inWorkers = (jobs) =>
    subturn(['segment', en, '--xces', xces, '--xces-corpus', fr, '--format', 'jsonl', '--lang', 'en', '--jobs', jobs]);
  assert.equal(jsonLines(inWorkers('2').stdout), jsonLines(inWorkers('1').stdout));
  assertRefused(subturn(['segment', en, '--xces', xces]), /give --xces-corpus/);
});

test.run();
