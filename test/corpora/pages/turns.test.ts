import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readDocument, segmentDocument, writeDialogues } from '../../../dist/src/index.js';
import { film, withVoices } from '../../film.js';
import { jsonLines, scratch, srt, subturn } from '../../helpers.js';
import {
  bubblesOf,
  lineWith,
  MARKUP,
  open,
  openOutputOf,
  overflows,
  pageTest,
  press,
  save,
  selectedText,
  textsOf,
} from './browser.js';

const FERRY = 'examples/ferry.srt';
const LINES = ['Who is there?', 'Only me.', 'I brought the café crème.', 'Come in.', 'Mind the step.'];

/** Five lines, with two doubtful boundaries: the turns are 1, 2 and 3, 4 and 5. */
async function openScene({ lines = LINES, change = (_) => {}, lang = 'en', ...options } = {}) {
  const document = await readDocument({ text: srt(lines.map((text, i) => [2 * i, 2 * i + 1.5, text])) }, { lang });
  change(document);
  const model = {
    name: 'fixed',
    predict: () => Float32Array.of(1, 0.9, 0.45, 0.6, 0.1),
    explain: () => lines.map((text) => [{ feature: `about ${text}`, weight: -0.4 }]),
  };
  const out = join(scratch(), 'page.html');
  await writeDialogues([await segmentDocument(document, { model, explain: true })], { out });
  return open(out, options);
}

const sizesOf = async (page) => (await bubblesOf(page)).map((lines) => lines.length);
const savedOf = (path, key) =>
  JSON.parse(readFileSync(path, 'utf8')).sentences.map((sentence) => sentence[key] ?? null);

pageTest('segment shows the turns that it writes as JSON, with the features behind a boundary', async () => {
  const page = await openOutputOf(['segment', FERRY]);
  const turns = jsonLines(subturn(['segment', FERRY, '--format', 'jsonl']).stdout);
  assert.equal(
    await bubblesOf(page),
    turns.map(({ sentences }) => sentences),
  );
  assert.is(await page.locator('.reasons li').count(), 6);
});

pageTest('project-speakers gives each speaker a colour and a lane, and its labels are saved as they are', async () => {
  const page = await openOutputOf(['project-speakers', FERRY, '--script', 'examples/ferry.fountain']);
  const looks = await page.$$eval('.speech', (all) =>
    all.map((turn) => [turn.querySelector('.speaker').textContent, getComputedStyle(turn.lastChild).backgroundColor]),
  );
  for (const part of [([name]) => name, ([, colour]) => colour, String]) assert.is(new Set(looks.map(part)).size, 4);
  assert.equal(await textsOf(page, '.lane-names bdi'), ['TOMAS', 'HARBOUR MASTER', 'AGNES', 'PIA', 'doubtful']);
  assert.equal(savedOf(await save(page), 'newTurn').slice(0, 5), [null, true, false, false, true]);
});

pageTest('doubtful boundaries stand out with their probability, as far as the threshold says', async () => {
  const page = await openScene();
  assert.equal(await textsOf(page, '[data-state=doubtful] .mark'), ['45%', '60%']);
  await press(page, 'n');
  assert.match(await page.textContent('.inspector'), /Same turn.*45% likely.*about I brought.*−0\.40/);
  await page.getByLabel('What counts as doubtful').selectOption('0.6');
  assert.is(await page.textContent('.tally'), '1 doubtful');
});

pageTest('the keyboard flips, confirms, names, undoes and saves; unchecked guesses get no label', async () => {
  const page = await openScene();
  await press(page, 'n', 'f');
  assert.equal(await sizesOf(page), [1, 1, 1, 2]);
  await press(page, 'n', 'f', 'u', 'c', 's');
  await page.keyboard.type('Fa Nuk\n');
  await press(page, 'k', 'ArrowUp', 'ArrowUp', '1');
  assert.equal(await textsOf(page, '.speaker'), ['Fa Nuk', 'Fa Nuk']);
  const path = await save(page, () => press(page, 'Control+s'));
  assert.equal(savedOf(path, 'newTurn'), [null, null, true, true, false]);
  assert.equal(savedOf(path, 'speaker'), ['Fa Nuk', null, null, 'Fa Nuk', 'Fa Nuk']);
});

pageTest('the mouse flips, names and renames', async () => {
  const page = await openScene();
  await lineWith(page, 'Come in').locator('.mark').dblclick();
  assert.equal(await sizesOf(page), [1, 4]);
  await lineWith(page, 'Mind the step').click();
  await page.getByRole('button', { name: 'Split' }).click();
  assert.equal(await sizesOf(page), [1, 3, 1]);
  for (const [turn, name] of [
    [0, 'Ada'],
    [2, 'ada'],
  ]) {
    await page.locator('.avatar').nth(turn).click();
    await page.keyboard.type(name);
    await page.getByRole('button', { name: 'Name', exact: true }).click();
  }
  await page.getByLabel('Speaker', { exact: true }).fill('Eve');
  await page.getByRole('button', { name: 'Rename all' }).click();
  assert.equal(await textsOf(page, '.speaker'), ['Eve', 'Eve']);
});

pageTest('with nothing checked, Save says so', async () => {
  const page = await openScene();
  await page.getByRole('button', { name: 'Save' }).click();
  assert.match(await page.textContent('.toast'), 'Nothing to save');
});

pageTest('saved corrections go through eval and train --from', async () => {
  const page = await openOutputOf(['segment', FERRY]);
  await press(page, 'f', 'j', 'f');
  await lineWith(page, 'not to mention').click();
  await press(page, 'a');
  const path = await save(page);
  assert.is(basename(path), 'ferry.corrected.jsonl');
  const accuracy = (...args) => JSON.parse(subturn(['eval', path, '--json', ...args]).stdout).sets[0].rows[1].accuracy;
  assert.is(accuracy(), 28 / 30);
  const model = join(scratch(), 'show.model');
  const { status, stderr } = subturn(['train', '--from', 'linear', path, '--passes', '400', '--out', model]);
  assert.is(status, 0, stderr);
  assert.ok(accuracy('--model', model) > 28 / 30);
});

pageTest('search ignores case and accents, marks the words and steps through them', async () => {
  const page = await openScene();
  const marked = () => page.evaluate(() => [...CSS.highlights.get('found')].map(String));
  await press(page, '/');
  await page.keyboard.type('CAFE cr');
  assert.equal(await marked(), ['café cr']);
  await press(page, 'Escape', 'f');
  assert.equal(await marked(), ['café cr']);
  await page.getByLabel('Search').fill('the');
  await press(page, 'Enter');
  assert.equal([await selectedText(page), await page.textContent('output')], ['Mind the step.', '3 of 3']);
});

pageTest('markup in a line, a name or a file name stays text, on the page and in the saved file', async () => {
  const page = await openScene({
    change(document) {
      Object.assign(document.sentences[1], { text: MARKUP, speaker: MARKUP });
      document.source = '<img src=x>.srt';
    },
  });
  assert.equal([await selectedText(page), await page.textContent('.speaker')], [MARKUP, MARKUP]);
  assert.is(await page.textContent('h1'), '<img src=x>.srt');
  assert.is(await page.locator('img').count(), 0);
  assert.is(savedOf(await save(page), 'text')[1], MARKUP);
});

pageTest('Arabic reads from the right, on a phone, in the dark', async () => {
  const lines = ['من هناك؟', 'أنا فقط.', `${'ب'.repeat(120)}.`, 'Tom ادخل يا.', 'انتبه للدرج.'];
  const page = await openScene({ lines, lang: 'ar', viewport: { width: 340, height: 640 }, colorScheme: 'dark' });
  const [avatar, bubble] = await Promise.all(
    ['.avatar', '.bubble'].map((part) => page.locator(part).first().boundingBox()),
  );
  assert.ok(avatar.x > bubble.x + bubble.width);
  assert.not(await overflows(page));
  assert.is(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), 'rgb(18, 19, 23)');
  // An Arabic keyboard has ب where others have F.
  await page.dispatchEvent('[aria-current]', 'keydown', { key: 'ب', code: 'KeyF' });
  assert.equal(await sizesOf(page), [3, 2]);
});

pageTest('in a film of 3,000 sentences, the timeline leads to the end', async () => {
  const folder = scratch({ 'film.vtt': withVoices(film(1, 3000), 'first') });
  const page = await openOutputOf(['segment', join(folder, 'film.vtt'), '--lang', 'it']);
  assert.is(await page.locator('.line').count(), 3000);
  const { width } = await page.locator('.track').boundingBox();
  await page.locator('.track').click({ position: { x: width - 2, y: 5 } });
  const [place, top] = await page.$eval('[aria-current]', (line) => [
    [...document.querySelectorAll('.line')].indexOf(line),
    line.getBoundingClientRect().top,
  ]);
  assert.ok(place > 2980 && top > 100 && top < 800, `line ${place} at ${top}`);
});

test.run();
