import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { segment } from '../../src/index.js';
import { open, pageTest } from '../corpora/pages/browser.js';
import { root, scratch } from '../helpers.js';

pageTest('the core, bundled for a browser, gives the turns that Node gives', async () => {
  const contents = `
    import { parseLinearModel, segmentText } from 'subturn/core';
    import bytes from 'subturn/models/linear.model';
    globalThis.turnsOf = async (text) => (await segmentText(text, { model: parseLinearModel(bytes) })).turns;`;
  const folder = scratch({ 'page.html': '<!doctype html><meta charset="utf-8">' });
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    platform: 'browser',
    loader: { '.model': 'binary' },
    write: false,
  });
  const page = await open(join(folder, 'page.html'));
  await page.addScriptTag({ content: outputFiles[0].text });
  for (const name of ['ferry.srt', 'ferry.fr.srt']) {
    const text = readFileSync(join(root, 'examples', name), 'utf8');
    const { turns } = await segment({ text });
    assert.ok(turns.length > 5);
    assert.equal(await page.evaluate((srt) => turnsOf(srt), text), turns);
  }
});

test.run();
