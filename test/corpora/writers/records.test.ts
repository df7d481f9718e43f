import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { assertRefused, jsonLines, scratch, srt, subturn } from '../../helpers.js';
import { dialogueOf, written } from './written.js';

const HARBOUR = srt([
  [1, 2, 'Is that the ferry?'],
  [2, 3, '[horn blares]'],
  [3, 4, 'No. Too small.'],
  [4, 5, 'A pity.'],
  [20, 21, 'INES: Tea?'],
  [21, 22, 'BRUNO: Please.'],
  [22, 23, '♪ Row the boat ♪'],
  [40, 41, '=SUM(1,2) is "three".'],
]);
const harbour = await dialogueOf(HARBOUR);

const chatOf = async (dialogue, options) =>
  jsonLines(await written(dialogue, 'chat', options)).map(({ messages }) => messages.map(({ content }) => content));

const segmentIn = (cwd, ...args) => subturn(['segment', '--model', 'baseline', '--lang', 'en', ...args], { cwd });

test('json and jsonl hold the same turns', async () => {
  const [{ turns, ...document }] = JSON.parse(await written(harbour, 'json'));
  assert.equal(
    jsonLines(await written(harbour, 'jsonl')),
    turns.map((turn) => ({ ...document, ...turn })),
  );
  assert.equal(turns[1], {
    turn: 2,
    start: 3,
    end: 4,
    speaker: null,
    text: 'No. Too small.',
    confidence: 1,
    sentences: ['No.', 'Too small.'],
  });
});

test('sound cues and lyrics are written when asked for, marked as such', async () => {
  const options = { keepNonSpeech: true };
  const rows = jsonLines(await written(harbour, 'jsonl', options));
  assert.is(rows.map(({ kind }) => kind).join(' '), 'speech sound speech speech speech speech lyric speech');
  assert.match(await written(harbour, 'text', options), 'ferry?\n[horn blares]\n- No.');
  assert.match(await written(harbour, 'xml', options), /kind="lyric">[^♪]*♪ Row the boat ♪/);
  assert.is((await chatOf(harbour, options))[0][1], '[horn blares] No. Too small.');
  assert.not.match(await written(harbour, 'jsonl'), 'horn');
});

test('csv keeps a formula as text', async () => {
  const rows = (await written(harbour, 'csv')).split('\r\n');
  assert.is(rows[0], '\ufeffsource,turn,start,end,speaker,text,confidence,kind,lang,model');
  assert.match(rows[6], `,"'=SUM(1,2) is ""three"".",`);
});

test('conversations end at long pauses', async () => {
  const first = ['Is that the ferry?', 'No. Too small.', 'A pity.'];
  assert.equal(await chatOf(harbour), [first, ['Tea?', 'Please.']]);
  assert.equal(await chatOf(harbour, { maxPause: 16 }), [[...first, 'Tea?', 'Please.']]);
  const [{ messages }] = jsonLines(await written(harbour, 'chat'));
  assert.equal(
    messages.map(({ role }) => role),
    ['user', 'assistant', 'user'],
  );
});

test('two turns in a row by one known speaker are one message', async () => {
  const turns = harbour.turns.map((turn) =>
    turn.turn === 2 || turn.turn === 3 ? { ...turn, speaker: 'BRUNO' } : turn,
  );
  assert.equal((await chatOf({ ...harbour, turns }))[0], ['Is that the ferry?', 'No. Too small. A pity.']);
});

test('threads cut conversations in place of pauses', async () => {
  assert.equal(await chatOf({ ...harbour, threads: [1, 1, 1, 2, 1, 2, 3] }), [
    ['Is that the ferry?', 'No. Too small.', 'Tea?'],
    ['A pity.', 'Please.'],
  ]);
});

test('minConfidence drops an exchange whose boundary is doubtful, or whose turn may hide another', async () => {
  const responses = async (dialogue) =>
    jsonLines(await written(dialogue, 'pairs', { minConfidence: 0.8 })).map(({ response }) => response);
  assert.equal(await responses(harbour), ['No. Too small.', 'A pity.', 'Please.']);
  const turns = harbour.turns.with(2, { ...harbour.turns[2], confidence: 0.7 });
  assert.equal(await responses({ ...harbour, turns }), ['No. Too small.', 'Please.']);
  assert.equal(await responses({ ...harbour, probabilities: harbour.probabilities.with(2, 0.4) }), ['Please.']);
});

test('a ConvoKit folder of several files refers only to what it holds', () => {
  const folder = scratch({ 'a.srt': HARBOUR, 'b.srt': HARBOUR });
  assert.is(segmentIn(folder, 'a.srt', 'b.srt', '-f', 'convokit', '-o', 'corpus').status, 0);
  const read = (name) => readFileSync(join(folder, 'corpus', name), 'utf8');
  const utterances = new Map(jsonLines(read('utterances.jsonl')).map((utterance) => [utterance.id, utterance]));
  const [speakers, conversations] = ['speakers.json', 'conversations.json'].map((name) => JSON.parse(read(name)));
  assert.equal([utterances.size, Object.keys(conversations).length], [12, 6]);
  for (const { id, speaker, conversation_id, 'reply-to': parent } of utterances.values()) {
    assert.ok(speakers[speaker] && conversations[conversation_id]);
    assert.is(parent === null ? id : utterances.get(parent).conversation_id, conversation_id);
  }
});

test('the extension of --out picks the format, and a folder takes a file for each input', () => {
  const folder = scratch({ 'a.srt': HARBOUR, 'more/a.srt': HARBOUR });
  segmentIn(folder, 'a.srt', '-o', 'a.VTT');
  assert.match(readFileSync(join(folder, 'a.VTT'), 'utf8'), /^WEBVTT/);
  segmentIn(folder, 'a.srt', 'more/a.srt', '-f', 'vtt', '-o', 'all');
  assert.equal(readdirSync(join(folder, 'all')).sort(), ['.subturn', 'a-2.vtt', 'a.vtt']);
  assert.is(JSON.parse(segmentIn(folder, 'a.srt', 'more/a.srt', '-f', 'json').stdout).length, 2);
});

test('what cannot be written is refused, and leaves nothing behind', () => {
  const folder = scratch({ 'a.srt': HARBOUR, 'b.srt': HARBOUR, 'lines.txt': 'Is that the ferry?\nNo, it is not.\n' });
  assertRefused(segmentIn(folder, 'a.srt', 'b.srt', '-f', 'srt'), /one document/, 2);
  assertRefused(segmentIn(folder, 'a.srt', '-f', 'convokit'), /--out/, 2);
  assertRefused(segmentIn(folder, 'a.srt', '--min-confidence', '0.9'), /chat, pairs/, 2);
  assertRefused(segmentIn(folder, 'lines.txt', '-f', 'vtt'), /has no times/);
  assertRefused(segmentIn(folder, 'missing.srt', '-f', 'convokit', '-o', 'corpus'), /missing\.srt/);
  assert.not.ok(existsSync(join(folder, 'corpus/index.json')));
});

test.run();
