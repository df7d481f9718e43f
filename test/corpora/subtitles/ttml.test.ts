import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { read, rows, rowsOf } from './cues.js';

const ttml = (body, root = '', head = '') =>
  `<tt xmlns="http://www.w3.org/ns/ttml" ${root}><head>${head}</head><body>${body}</body></tt>`;

test('every kind of time expression', async () => {
  const body =
    '<p begin="00:00:01:12" end="2.5s">a</p><p begin="3000ms" dur="24f">b</p><p begin="50t" end="0.1m">c</p>';
  assert.equal(await rowsOf(ttml(body, 'ttp:frameRate="24" ttp:tickRate="10"')), [
    [1.5, 2.5, 'a'],
    [3, 4, 'b'],
    [5, 6, 'c'],
  ]);
});

test('times count from the parent, or from the last child in a sequence', async () => {
  const body =
    '<div begin="10s"><p><span begin="1s" end="2s">a</span> <span begin="2s" end="3s">b</span></p></div>' +
    '<div begin="20s" timeContainer="seq"><p dur="2s">c</p><p begin="1s" dur="1s">d</p></div>';
  assert.equal(await rowsOf(ttml(body)), [
    [11, 13, 'a b'],
    [20, 22, 'c'],
    [23, 24, 'd'],
  ]);
});

test('styles, agents, breaks, prefixes and the lines of closed captions', async () => {
  const head =
    '<ttm:agent xml:id="a1"><ttm:name>Ona</ttm:name></ttm:agent>' +
    '<styling><style xml:id="base" tts:fontStyle="italic"/><style xml:id="off" style="base"/></styling>';
  const body =
    '<tt:p begin="1s" end="2s" ttm:agent="a1">One\n   <span style="off">two</span><br/>three<metadata>no</metadata></tt:p>' +
    '<p begin="1s" end="2s">four</p>';
  const subtitles = await read(ttml(body, 'xml:lang="de-AT"', head));
  assert.is(subtitles.lang, 'de');
  assert.equal(rows(subtitles), [[1, 2, '@One ‹two›\nthree\nfour', 'Ona']]);
});

test.run();
