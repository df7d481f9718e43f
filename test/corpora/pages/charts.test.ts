import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { statsPage } from '../../../dist/corpora/pages/thread-stats.js';
import { evaluationPage } from '../../../dist/src/evaluation/page.js';
import { scratch, subturn } from '../../helpers.js';
import { MARKUP, open, openOutputOf, overflows, pageTest, textsOf } from './browser.js';

const PHONE = { viewport: { width: 340, height: 640 } };
const openHtml = (html, options) => open(join(scratch({ 'page.html': html }), 'page.html'), options);
const cardOf = (page, title) => page.locator('figure', { has: page.getByRole('heading', { name: title }) });
const evaluation = JSON.parse(subturn(['eval', '--lang', 'en', '--json']).stdout);

/** The dots of a chart, read back against the labels of its vertical axis. */
const valuesOf = (card) =>
  card.locator('.plot').evaluate((chart) => {
    const labels = [...chart.querySelectorAll('[text-anchor=end]')].map((label) =>
      Number.parseFloat(label.textContent.replace('−', '-')),
    );
    const heights = [...chart.querySelectorAll('.grid')].map((line) => line.getBBox().y);
    const slope = (labels[1] - labels[0]) / (heights[1] - heights[0]);
    return [...chart.querySelectorAll('circle')].map((dot) => labels[0] + slope * (dot.cy.baseVal.value - heights[0]));
  });

function assertClose(actual, expected, within) {
  assert.is(actual.length, expected.length);
  for (const [i, value] of expected.entries())
    assert.ok(Math.abs(actual[i] - value) < within, `${actual} for ${expected}`);
}

pageTest('eval draws the curves that it gives as JSON, and says that the sample is a demonstration', async () => {
  const page = await openOutputOf(['eval', '--lang', 'en'], PHONE);
  const { surest, bins } = evaluation.sets[0].calibration;
  assertClose(
    await valuesOf(cardOf(page, 'Accuracy against coverage')),
    surest.map(({ accuracy }) => 100 * accuracy),
    0.5,
  );
  assertClose(
    await valuesOf(cardOf(page, 'Calibration')),
    bins.map(({ observed }) => 100 * observed),
    0.5,
  );
  assert.match(await page.textContent('.notice'), 'Only a demonstration');
  assert.not(await overflows(page));
});

pageTest('the ablation lists the greatest loss first, and fades what chance could explain', async () => {
  const without = [
    { family: 'length', accuracy: 0.751, gain: 0.001, interval: [-0.002, 0.004] },
    { family: 'timing', accuracy: 0.72, gain: -0.03, interval: [-0.04, -0.02] },
  ];
  const sets = [{ ...evaluation.sets[0], name: MARKUP, ablation: { accuracy: 0.75, without } }];
  const page = await openHtml(evaluationPage({ ...evaluation, sets }), PHONE);
  const card = cardOf(page, 'Ablation');
  assert.equal(await textsOf(card, 'tbody th, td:nth-child(2)'), ['timing', '−3.0', 'length', '+0.1']);
  assert.equal(await textsOf(card, 'tr:has(.unsure) th'), ['length']);
  assert.is(await page.textContent('h2'), MARKUP);
});

pageTest('thread statistics draw Figures 3 and 4, with or without intervals', async () => {
  const estimate = (value, margin) => ({ value, low: margin && value - margin, high: margin && value + margin });
  const shares = { lines: 10, threadsStarted: 2, lineShare: 50, startShare: 40 };
  const title = {
    source: 'a',
    document: 'a',
    title: MARKUP,
    year: 1990,
    lines: 20,
    threads: 5,
    meanLength: estimate(4, null),
  };
  const stats = {
    titles: [title, { ...title, document: 'b' }],
    periods: [
      { from: 1990, to: 1994, titles: 1, meanLength: estimate(4, null) },
      { from: 1995, to: 1999, titles: 3, meanLength: estimate(11.5, 2) },
    ],
    speakers: [{ ...shares, source: 'a', document: 'a', speaker: MARKUP, difference: estimate(-10, 3) }],
    groups: [
      [null, 1],
      [1990, -2.5],
      [1996, 3],
    ].map(([year, value]) => ({ ...shares, group: 'women', year, titles: 1, difference: estimate(value, 1) })),
  };
  const page = await openHtml(statsPage(stats), PHONE);
  assertClose(await valuesOf(cardOf(page, 'Thread length over the years')), [4, 11.5], 0.1);
  assertClose(await valuesOf(cardOf(page, 'Threads started by: women')), [-2.5, 3], 0.1);
  assert.equal(await textsOf(page, 'details tbody th'), [MARKUP]);
  assert.not(await overflows(page));
});

test.run();
