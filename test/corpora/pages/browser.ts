import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { scratch, subturn } from '../../helpers.js';

let browser = null;
const faults = [];

test.before(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath });
});
test.after.each(() => Promise.all(browser.contexts().map((context) => context.close())));
test.after(() => browser.close());

/** A test in which no page may log an error, throw, or ask for anything but itself. */
export const pageTest = (name, body) =>
  test(name, async () => {
    faults.length = 0;
    await body();
    assert.equal(faults, []);
  });

export async function open(path, options = {}) {
  const url = pathToFileURL(path).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url() !== url && faults.push(request.url()));
  await page.goto(url);
  return page;
}

/** Opens the page that a command writes. */
export function openOutputOf(args, options = {}) {
  const out = join(scratch(), 'page.html');
  const { status, stderr } = subturn([...args, '--out', out]);
  assert.is(status, 0, stderr);
  return open(out, options);
}

export const textsOf = (page, selector) => page.locator(selector).allTextContents();

/** The sentences of each bubble. */
export const bubblesOf = (page) =>
  page.$$eval('.bubble', (all) =>
    all.map((bubble) => [...bubble.querySelectorAll('.text')].map((line) => line.textContent)),
  );

export const lineWith = (page, text) => page.locator('.line', { hasText: text });

export const selectedText = (page) => page.textContent('[aria-current] .text');

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Saves the corrections, and gives the file's path. */
export async function save(page, act = () => page.getByRole('button', { name: 'Save' }).click()) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  const path = join(scratch(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** Text that would end a script element, open a comment or make an element, if it were taken for HTML. */
export const MARKUP = '</script><!--<script><img src=x onerror=console.log(1)> &amp; "$&"';
