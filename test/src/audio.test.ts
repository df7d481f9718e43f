// The speech here is synthetic: espeak-ng reads the scene below, and ffmpeg makes a video of it.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { diarize, readDiarization } from '../../src/index.js';
import { assertRefused, jsonLines, scratch, srt, subturn } from '../helpers.js';

const VOICES = { Ines: 'en-gb+f4', Otto: 'en-us+m1', Pim: 'en-gb-scotland+klatt' };
const SCENE = [
  ['Ines', 'The lighthouse has been dark since a quarter past nine.', 'Somebody must have taken the spare bulb.'],
  ['Otto', 'I put it on the top shelf on Monday morning.'],
  ['Ines', 'There is nothing on the top shelf but a jar of pickles.'],
  ['Pim', 'I might know something about that.', 'My tomatoes needed a little more light.', 'They are doing very well.'],
  ['Otto', 'You put a thousand watts over a tray of tomatoes?', 'The mail boat is due in twenty minutes.'],
  ['Pim', 'It usually finds the harbour by smell.'],
  ['Ines', 'Go down to the greenhouse and fetch it this minute.', 'And carry it with both hands.'],
  ['Otto', 'I will hold the ladder while you climb.', 'My knees are not what they were.'],
  ['Pim', 'Can I at least leave them a candle?'],
  ['Ines', 'You can leave them whatever you like.'],
];
const WAV = { header: 44, bytesASecond: 2 * 22_050 };

const folder = scratch();
const ffmpeg = (...args) => execFileSync('ffmpeg', ['-v', 'error', ...args], { cwd: folder });
const run = (args, options = {}) => subturn([...args, '--lang', 'en'], { cwd: folder, ...options });

const lines = [];
const sound = [];
for (const [speaker, ...sentences] of SCENE) {
  for (const text of sentences) {
    const pause = Buffer.alloc(WAV.bytesASecond * [1, 0.4, 0.8, 0.6, 1.6][lines.length % 5]);
    const speech = execFileSync('espeak-ng', ['-z', '-v', VOICES[speaker], '--stdout', text]).subarray(WAV.header);
    const start = (lines.at(-1)?.end ?? 0) + pause.length / WAV.bytesASecond;
    lines.push({ speaker, text, start, end: start + speech.length / WAV.bytesASecond });
    sound.push(pause, speech);
  }
}
writeFileSync(join(folder, 'scene.raw'), Buffer.concat(sound));
const picture = ['-f', 'lavfi', '-i', `color=size=32x32:rate=1:duration=${Math.ceil(lines.at(-1).end)}`];
ffmpeg(
  ...picture,
  '-f',
  's16le',
  '-ar',
  '22050',
  '-i',
  'scene.raw',
  '-c:v',
  'mpeg4',
  '-c:a',
  'ac3',
  '-ar',
  '48000',
  '-ac',
  '6',
  'the scene.mkv',
);

function subtitles(name, cues, offset = 0) {
  writeFileSync(join(folder, name), srt(cues.map(({ start, end, text }) => [start + offset, end + offset, text])));
  return name;
}

/** Speakers as numbers in order of appearance, so that clusters compare with names. */
const pattern = (speakers) => speakers.map((speaker) => [...new Set(speakers)].indexOf(speaker));
const speakersOf = (items) => pattern(items.map(({ speaker }) => speaker));

test('a video and its subtitles give the turns and their speakers', () => {
  const { stdout, stderr } = run(['segment', subtitles('scene.srt', lines), '--audio', 'the scene.mkv', '-f', 'jsonl']);
  const turns = jsonLines(stdout);
  assert.is(stderr, '');
  assert.equal(
    turns.map(({ sentences }) => sentences),
    SCENE.map(([, ...sentences]) => sentences),
  );
  assert.equal(speakersOf(turns), pattern(SCENE.map(([speaker]) => speaker)));
});

test("diarize writes RTTM on the recording's clock, though the subtitles are late", async () => {
  const { stdout } = run(['diarize', subtitles('late.srt', lines, 2), '--audio', 'the scene.mkv']);
  const { recording, segments } = await readDiarization({ text: stdout });
  assert.is(recording, 'the_scene');
  assert.equal(speakersOf(segments), speakersOf(lines));
  for (const [i, { start }] of segments.entries()) assert.ok(Math.abs(start - lines[i].start) < 0.25);
});

test('where two people share a cue, the audio shows where the second starts', async () => {
  const [first, second] = lines.slice(2, 4);
  const shared = { start: first.start, end: second.end, text: `- On the top shelf, on Monday.\n- ${second.text}` };
  const path = join(folder, subtitles('shared.srt', lines.toSpliced(2, 2, shared)));
  const { segments } = await diarize(path, join(folder, 'the scene.mkv'), { lang: 'en' });
  assert.equal(speakersOf(segments), speakersOf(lines));
  assert.ok(segments[3].start > first.end - 0.3 && segments[3].start < second.start + 0.3, `${segments[3].start}`);
});

test('a silent recording is noticed and changes nothing', () => {
  ffmpeg('-f', 'lavfi', '-i', 'anullsrc=r=8000:cl=mono', '-t', '60', 'silence.wav');
  const input = subtitles('scene.srt', lines);
  const { stdout, stderr } = run(['segment', input, '--audio', 'silence.wav']);
  assert.match(stderr, 'silence.wav: it does not fit scene.srt');
  assert.is(stdout, run(['segment', input]).stdout);
  assertRefused(run(['diarize', input, '--audio', 'silence.wav']), /does not fit/);
});

test('audio that cannot be read, and a missing ffmpeg, get one clear line', () => {
  const attempt = (audio, options?) => run(['diarize', subtitles('scene.srt', lines), '--audio', audio], options);
  ffmpeg(...picture, '-c:v', 'mpeg4', 'mute.mkv');
  writeFileSync(join(folder, 'broken.mp4'), 'no film here');
  assertRefused(attempt('mute.mkv'), /mute.mkv: there is no sound in it/);
  assertRefused(attempt('broken.mp4'), /broken.mp4: ffmpeg cannot read it/);
  assertRefused(attempt('absent.mkv'), /absent.mkv: no such file/);
  assertRefused(attempt('the scene.mkv', { env: { PATH: folder } }), /needs ffmpeg/);
});

test.run();
