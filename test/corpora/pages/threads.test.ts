import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { threadsPage } from '../../../dist/corpora/pages/conversation.js';
import { parseAnnotations } from '../../../dist/corpora/threads/tsv.js';
import { writeWith } from '../../../dist/src/io/write-with.js';
import { jsonLines, scratch, subturn } from '../../helpers.js';
import { lineWith, MARKUP, open, openOutputOf, pageTest, press, save, textsOf } from './browser.js';

const sceneOf = (id, heading, rows) => ({
  id,
  heading,
  lines: rows.map(([id, speaker, text, parent, directions = []], i) => ({
    ...{ id, speaker, text, parent, directions },
    turn: i + 1,
    startProbability: parent ? 0.1 : 0.9,
  })),
});

const scenes = [
  sceneOf('S1', 'INT. KITCHEN', [
    ['D1', 'ADA', 'Where is the salt?', null],
    ['D2', 'BEN', 'The phone is ringing.', null, ['A phone rings.']],
    ['D3', 'CY', '=On the shelf.', 'D1'],
    ['D4', 'ADA', 'Let it ring.', 'D2'],
  ]),
  sceneOf('S2', MARKUP, [['D5', 'BEN', MARKUP, null, [MARKUP]]]),
];

async function openDramas(...titles) {
  const out = join(scratch(), 'page.html');
  const dramas = titles.map((title) => ({ source: 'a.txt', document: 'a', title, lang: 'en', model: 'fixed', scenes }));
  await writeWith(threadsPage, dramas, { out });
  const page = await open(out);
  await page.waitForSelector('.arcs circle');
  return page;
}

/** Each arc as the lines on which its two ends lie. */
const arcsOf = (page) =>
  page.evaluate(() => {
    const rows = [...document.querySelectorAll('.line')].map((row) => row.getBoundingClientRect());
    return [...document.querySelectorAll('.arcs path')]
      .map((arc) => arc.getBoundingClientRect())
      .map(({ top, bottom }) =>
        [top, bottom].map((y) => rows.findIndex((row) => y > row.top && y < row.bottom)).join('<'),
      )
      .sort();
  });

pageTest('arcs join each line to its parent, also after the window narrows', async () => {
  const page = await openDramas('Salt');
  assert.equal(await arcsOf(page), ['0<2', '1<3']);
  assert.is(await page.locator('.arcs .start').count(), 3);
  await page.setViewportSize({ width: 320, height: 700 });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  assert.equal(await arcsOf(page), ['0<2', '1<3']);
});

pageTest('links are corrected by key and by mouse, and the corrected scene is saved as annotations', async () => {
  const page = await openDramas('Salt');
  await press(page, 'f', 'j', ']');
  await lineWith(page, 'Let it ring').click();
  await page.getByRole('button', { name: 'Replies to' }).click();
  await lineWith(page, 'Where is the salt').click();
  assert.equal(await arcsOf(page), ['0<1', '0<3', '1<2']);
  const tsv = readFileSync(await save(page), 'utf8');
  const [{ parents, scene }, ...unchecked] = parseAnnotations(tsv, 'saved');
  assert.equal([parents, unchecked], [[0, 0, 1, 0], []]);
  const facts = ({ heading, lines }) => [heading, lines.map((line) => [line.speaker, line.text, line.directions])];
  assert.equal(facts(scene), facts(scenes[0]));
  assert.not.match(tsv, '\t=');
});

pageTest('one page holds several titles, and markup in any of them stays text', async () => {
  const page = await openDramas('Salt', MARKUP);
  await page.getByLabel('Document').selectOption({ index: 1 });
  assert.is(await page.title(), `${MARKUP} · subturn`);
  for (const part of ['.divider', '.notes', '.text']) assert.is((await textsOf(page, part)).at(-1), MARKUP);
  assert.is(await page.locator('img').count(), 0);
});

pageTest('the threads command draws its links, and what is saved goes through eval and train', async () => {
  const args = ['threads', 'examples/ferry.fountain'];
  const page = await openOutputOf(args);
  await page.waitForSelector('.arcs circle');
  const lines = jsonLines(subturn([...args, '--format', 'jsonl']).stdout);
  const links = lines.flatMap(({ parent }, i) => (parent ? `${lines.findIndex(({ id }) => id === parent)}<${i}` : []));
  assert.equal(await arcsOf(page), links.sort());
  await lineWith(page, 'not to mention').click();
  await press(page, 'a', 'f');
  const path = await save(page);
  for (const command of [['eval'], ['train', '--out', join(scratch(), 'threads.json.gz')]]) {
    const { status, stdout, stderr } = subturn([...command, '--task', 'threads', path]);
    assert.is(status, 0, stderr);
    assert.match(stdout, `${lines.length} lines`);
  }
});

test.run();
