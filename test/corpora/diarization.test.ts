import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError, readDiarization, writeRttm } from '../../src/index.js';

const read = (content, options?) =>
  readDiarization({ text: typeof content === 'string' ? content : JSON.stringify(content), source: 'in' }, options);

const refusal = (content, options?) =>
  read(content, options).then(
    () => assert.unreachable('it was read'),
    (error) => {
      assert.instance(error, InputError);
      return error.message;
    },
  );

const TWO_VOICES = [
  { start: 0.5, end: 2, speaker: 'A' },
  { start: 2.5, end: 4, speaker: 'B' },
];
const WORDS = [
  { start: 0.5, end: 1, speaker: 'A' },
  { start: 1.1, end: 2, speaker: 'A' },
  { start: 2.5, end: 4, speaker: 'B' },
];
const amazon = ({ start, end }) => ({ start_time: String(start), end_time: String(end) });
const milliseconds = WORDS.map((word) => ({ ...word, start: word.start * 1000, end: word.end * 1000 }));

const FORMATS = {
  RTTM: 'SPKR-INFO f 1 <NA> <NA> <NA> unknown A <NA>\r\nSPEAKER f 1 2.5 1.5 <NA> <NA> B <NA>\r\nSPEAKER\tf\t1\t0,5\t1,5\t<NA>\t<NA>\tA\t<NA>\t<NA>',
  LIUM: ';; cluster B [ score:FS = -32.6 ]\nf 1 250 150 F S U B\n;; cluster A\nf 1 50 150 U U U A [ initial = 0 ]\n',
  'a pyannote list': TWO_VOICES,
  'a pyannote job': { status: 'succeeded', output: { diarization: TWO_VOICES } },
  'a pyannote annotation': { content: TWO_VOICES.map(({ speaker, ...segment }) => ({ segment, label: speaker })) },
  'WhisperX segments': { segments: [...TWO_VOICES, { start: 5, end: 6 }] },
  'WhisperX words': { segments: [{ start: 0.5, end: 4, speaker: 'A', words: [...WORDS, { word: '1999' }] }] },
  'Amazon speakers': {
    results: {
      speaker_labels: { segments: TWO_VOICES.map((one) => ({ ...amazon(one), speaker_label: one.speaker })) },
    },
  },
  'Amazon channels': {
    results: {
      channel_labels: {
        channels: TWO_VOICES.map((one) => ({
          channel_label: one.speaker,
          items: [amazon(one), { type: 'punctuation' }],
        })),
      },
    },
  },
  Deepgram: { results: { channels: [{ alternatives: [{ words: WORDS }] }] } },
  'AssemblyAI utterances': { utterances: [{ start: 500, end: 4000, speaker: 'A', words: milliseconds }] },
  'AssemblyAI words': { utterances: null, words: milliseconds },
};

for (const [name, content] of Object.entries(FORMATS)) {
  test(`reads ${name}`, async () => assert.equal((await read(content)).segments, TWO_VOICES));
}

test("Deepgram's speaker 0 is a speaker, and each channel has its own", async () => {
  const channel = (start) => ({ alternatives: [{ words: [{ start, end: start + 1, speaker: 0 }] }] });
  const speakers = async (...channels) =>
    (await read({ results: { channels } })).segments.map(({ speaker }) => speaker);
  assert.equal(await speakers(channel(0)), ['0']);
  assert.equal(await speakers(channel(0), channel(1)), ['ch_0_0', 'ch_1_0']);
});

test('RTTM names may hold spaces', async () => {
  const { recording, segments } = await read('SPEAKER Low Tide 2 1 1.0 2.0 <NA> <NA> Old Tom <NA> <NA>');
  assert.is(recording, 'Low Tide 2');
  assert.equal(segments, [{ start: 1, end: 3, speaker: 'Old Tom' }]);
});

test('a file of several recordings needs one named', async () => {
  const text = ['one', 'two'].map((recording, i) => writeRttm({ recording, segments: [TWO_VOICES[i]] })).join('');
  assert.match(await refusal(text), '2 recordings (one, two): name one with --recording');
  assert.match(await refusal(text, { recording: 'three' }), 'no recording named three');
  assert.equal((await read(text, { recording: 'two' })).segments, [TWO_VOICES[1]]);
});

test('faults are named, with their line', async () => {
  const good = 'SPEAKER f 1 0 1 <NA> <NA> A <NA> <NA>\n';
  assert.match(await refusal(`${good}SPEAKER f 1 soon 1 <NA> <NA> A <NA> <NA>`), 'in:2: expected a time, found "soon"');
  assert.match(await refusal(`${good}SPEAKER f 1 3.0 1`), 'in:2: not a whole line');
  assert.match(await refusal('SPEAKER f 1 3 -1 <NA> <NA> A <NA> <NA>'), 'in:1: the duration is negative');
  assert.match(await refusal('SPEAKER f 1 1e12 1 <NA> <NA> A <NA> <NA>'), 'limit');
  assert.match(await refusal(';; nothing\n'), 'no speaker segments');
  assert.match(await refusal('{"segments": [{"start": 1,'), 'truncated JSON');
  assert.match(await refusal({ segments: [{ start: 0, end: 1, text: 'Hello.' }] }), 'no speakers in it');
});

test('what is written as RTTM is read back', () => {
  const segment = fc.record({
    at: fc.nat(1e7),
    length: fc.integer({ min: 1, max: 1e5 }),
    speaker: fc.stringMatching(/^\w+$/),
  });
  const property = fc.asyncProperty(fc.array(segment, { minLength: 1 }), async (drawn) => {
    const segments = drawn
      .sort((a, b) => a.at - b.at || a.length - b.length)
      .map(({ at, length, speaker }) => ({ start: at / 1000, end: (at + length) / 1000, speaker }));
    const text = writeRttm({ recording: 'my film', segments });
    assert.is(writeRttm(await read(text)), text);
  });
  return fc.assert(property, { seed: 1 });
});

test('any JSON is read or refused in one line', () => {
  const keys = fc.constantFrom('segments', 'words', 'results', 'channels', 'utterances', 'start', 'end', 'speaker');
  const property = fc.asyncProperty(fc.object({ key: keys, maxDepth: 3 }), (json) =>
    read(json).then(
      ({ segments }) => segments.length > 0,
      (error) => error instanceof InputError && !error.message.includes('\n'),
    ),
  );
  return fc.assert(property, { seed: 1, numRuns: 300 });
});

test("WhisperX's NaN, which is no JSON, marks a word with no time", async () => {
  const words = '{"start": 1, "end": 2, "score": NaN, "speaker": "A"}, {"start": NaN, "end": NaN, "speaker": "A"}';
  const { segments } = await readDiarization({ text: `{"segments": [{"words": [${words}]}]}` });
  assert.equal(segments, [{ start: 1, end: 2, speaker: 'A' }]);
});

test.run();
