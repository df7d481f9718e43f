import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readSubtitles } from '../../../src/index.js';
import { fixture } from '../../helpers.js';
import { assertInputError, read, rows, rowsOf } from './cues.js';

/** One segment, with a letter for each word's speaker and a second for each word. */
function diarized(text, speakers) {
  const words = text
    .split(' ')
    .map((word, i) => ({ word, start: i, end: i + 1, speaker: speakers[i].trim() || undefined }));
  return JSON.stringify({ segments: [{ start: 0, end: words.length, text, words }] });
}

test('words with no times or speaker are kept', async () => {
  assert.equal(rows(await readSubtitles(fixture('reports/13-untimed-number.json'))), [
    [1, 2.6, '@Take bus 42 north.', 'SPEAKER_00'],
    [3, 3.8, '@Which stop?', 'SPEAKER_01'],
  ]);
});

test('a segment is cut where the speaker changes, but not for a stray word', async () => {
  assert.equal(await rowsOf(diarized('How much is it? 40 euros.', 'AABA B')), [
    [0, 4, '@How much is it?', 'A'],
    [4, 6, '@40 euros.', 'B'],
  ]);
  assert.equal(await rowsOf(diarized('so we went no you stayed', 'AAABBB')), [
    [0, 3, '@so we went', 'A'],
    [3, 6, '@no you stayed', 'B'],
  ]);
});

test('the shapes of whisper.cpp and Transformers, a bare list, and NaN', async () => {
  for (const json of [
    '{"transcription": [{"offsets": {"from": 1000, "to": 2500}, "text": " Hello."}]}',
    '{"chunks": [{"timestamp": [1, 2.5], "text": "Hello."}]}',
    '[{"start": 1, "end": 2.5, "text": "Hello.", "words": [{"word": "Hello.", "score": NaN}, null]}]',
  ]) {
    assert.equal(await rowsOf(json), [[1, 2.5, 'Hello.']]);
  }
});

test('other JSON is refused', async () => {
  await assertInputError(read('{"segments": [{"text": "Hel'), /truncated JSON/);
  await assertInputError(read('// exported\n{"segments": []}'), /damaged/);
  await assertInputError(read('{"name": "x"}'), /not a Whisper transcript/);
  await assertInputError(read('[{"name": "x"}]'), /segment 1 has no "text"/);
});

test.run();
