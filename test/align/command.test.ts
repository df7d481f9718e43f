import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseXces, xcesPrefix } from '../../dist/corpora/xces.js';
import { readXces } from '../../dist/src/index.js';
import { film, subtitle } from '../film.js';
import { assertRefused, scratch, subturn } from '../helpers.js';

async function all(groups) {
  const list = [];
  for await (const group of groups) list.push(group);
  return list;
}

const EN =
  'The train left Geneva at 9.\nIt was raining.\nMaria slept.\n\nWe reached Milano in 1987, after a very long night.\n';
const FR =
  'Le train a quitté Geneva à 9 h.\nIl pleuvait et Maria dormait.\n\nNous avons atteint Milano en 1987, après une très longue nuit.\n';

test('aligns subtitles as TSV, a ladder or XCES', async () => {
  const lines = film(1, 40);
  const cwd = scratch({
    'a & b.srt': subtitle(lines, 'first'),
    'c.srt': subtitle(lines.slice(1), 'second', (t) => t + 60),
  });
  const run = (...options) => subturn(['align', 'a & b.srt', 'c.srt', ...options], { cwd }).stdout;
  assert.match(run(), /^[A-Z][^\t]+\t\t-?[\d.]+\n[A-Z][^\t]+\t[A-Z][^\t]+\t[\d.]+\n/);
  assert.match(run('--format', 'ladder'), /^0\t0\t.*\n1\t0\t.*\n2\t1\t.*\n[\s\S]*\n40\t39\t0.000\n$/);
  run('--out', 'links.xml');
  const [{ fromDoc, toDoc, links }] = await all(readXces(join(cwd, 'links.xml')));
  assert.equal([fromDoc, toDoc, links.length], ['a & b.srt', 'c.srt', 40]);
  assert.equal(links[0], { from: ['1'], to: [], overlap: null });
  assert.equal([links[1].from, links[1].to], [['2'], ['1']]);
  assert.ok(links[1].overlap > 0.95);
});

test("a ladder of plain files counts the files' own lines", () => {
  const cwd = scratch({ 'en.txt': EN, 'fr.txt': FR });
  const rungs = subturn(['align', 'en.txt', 'fr.txt', '-f', 'ladder'], { cwd }).stdout.replace(/\t[-\d.]+\n/g, ' ');
  assert.match(rungs, /^0\t0 1\t1 3\t2 .*5\t4 $/);
});

test('refuses another film, a translation of the wrong length, and to overwrite an input', () => {
  const cwd = scratch({
    'en.txt': EN,
    'fr.txt': FR,
    'a.srt': subtitle(film(1), 'first'),
    'b.srt': subtitle(film(2), 'second'),
  });
  const run = (...args) => subturn(['align', ...args], { cwd });
  assertRefused(run('a.srt', 'b.srt'), /b\.srt: does not fit a\.srt/);
  assertRefused(run('en.txt', 'fr.txt', '--translation', 'fr.txt'), /fr\.txt: has 4 lines, but en\.txt has 5/);
  assertRefused(run('en.txt', 'fr.txt', '--out', 'fr.txt'), /also an input/, 2);
  assert.is(readFileSync(join(cwd, 'fr.txt'), 'utf8'), FR);
});

const XCES = `<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE cesAlign PUBLIC "-//CES//DTD XML cesAlign//EN" "">
<cesAlign version="1.0">
<linkGrp targType="s" fromDoc="en/0/21/201.xml.gz" toDoc="nl/0/21/202.xml.gz" score="0.9"">
<link id="SL0" xtargets="10 9;1" overlap="0.700" />
<link id="SL1" xtargets="2;" />
</linkGrp>
<linkGrp fromDoc="en/0/22/203.xml.gz" toDoc="nl/0/22/204.xml.gz"><link xtargets=";1"/></linkGrp>
</cesAlign>`;

test("reads OPUS's XCES, with its stray quotes, unordered ids and empty sides", async () => {
  const groups = await all(readXces(join(scratch({ 'en-nl.xml.gz': gzipSync(XCES) }), 'en-nl.xml.gz')));
  assert.is(groups.length, 2);
  assert.equal(groups[0].links, [
    { from: ['9', '10'], to: ['1'], overlap: 0.7 },
    { from: ['2'], to: [], overlap: null },
  ]);
  assert.is(xcesPrefix('OpenSubtitles/raw/en/0/21/201.xml', groups[0].fromDoc), 'OpenSubtitles/raw/');
  assert.is(xcesPrefix('OpenSubtitles/raw/ben/0/21/201.xml', groups[0].fromDoc), null);
});

test('XCES reads the same however it is cut into chunks, and is refused when cut short', async () => {
  const whole = await all(parseXces([XCES], 'x'));
  const property = fc.asyncProperty(fc.integer({ min: 1, max: XCES.length - 2 }), async (at) => {
    assert.equal(await all(parseXces([XCES.slice(0, at), XCES.slice(at)], 'x')), whole);
    assert.is(await all(parseXces([XCES.slice(0, at)], 'x')).catch((error) => error.name), 'InputError');
  });
  await fc.assert(property, { seed: 1 });
});

test.run();
