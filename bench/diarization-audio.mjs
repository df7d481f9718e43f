// Balanced accuracy on speaker changes in real recordings, with the reference segments as sentences.
//   node bench/diarization-audio.mjs DATA [--hours 2]
// With --hours, it also loops all the recordings to that length and times the diarizer on the result.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { seededRandom } from '../dist/classifiers/random.js';
import { parseDiarizations } from '../dist/corpora/diarization/index.js';
import { listen } from '../dist/src/audio/listen.js';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { hours: { type: 'string' } } });
const root = join(positionals[0], 'reference/audio');
const files = readdirSync(root, { recursive: true })
  .filter((path) => !path.startsWith('outputs'))
  .map((path) => join(root, path))
  .sort();

function readReferences(path) {
  if (path.endsWith('.rttm')) return parseDiarizations(readFileSync(path, 'utf8'), path);
  if (!path.endsWith('.segments')) return [];
  const rows = readFileSync(path, 'utf8').trim().split('\n');
  const segments = rows
    .map((row) => row.trim().split('\t'))
    .map(([start, end, speaker]) => ({ start: Number(start), end: Number(end), speaker }));
  return [{ recording: parse(path).name, segments }];
}

const references = files.flatMap(readReferences);
const recordings = files
  .filter((path) => path.endsWith('.wav'))
  .map((path) => ({ path, ...references.find(({ recording }) => recording === parse(path).name.replace('_30s', '')) }));

const asSpeech = (segments) => ({ sentences: segments.map(({ start, end }) => ({ start, end, startsCue: true })) });

const pairs = [];
for (const { path, segments } of recordings) {
  const { voices } = await listen(asSpeech(segments), path, {});
  for (let i = 1; i < segments.length; i++) {
    pairs.push({
      changes: segments[i].speaker !== segments[i - 1].speaker,
      overlaps: segments[i].start < segments[i - 1].end,
      heard: voices[i]?.speaker !== voices[i - 1]?.speaker,
    });
  }
}

function scores(sample, guess) {
  const recall = (changes) => {
    const own = sample.filter((pair) => pair.changes === changes);
    return (100 * own.filter((pair) => pair[guess] === changes).length) / own.length;
  };
  return [recall(true), recall(false), (recall(true) + recall(false)) / 2];
}

function report(name, sample, guess) {
  const random = seededRandom(1);
  const resample = () => sample.map(() => sample[Math.floor(random() * sample.length)]);
  const balanced = Float64Array.from({ length: 2000 }, () => scores(resample(), guess)[2]).sort();
  const figures = [...scores(sample, guess), balanced[50], balanced[1949]].map((figure) => figure.toFixed(1));
  console.log([name, sample.length, sample.filter(({ changes }) => changes).length, ...figures].join('\t'));
}

console.log(`${recordings.length} recordings\tpairs\tchanges\tchanges found\tothers kept\tbalanced\t95% from\tto`);
report('diarizer', pairs, 'heard');
report(
  'diarizer, pairs that do not overlap',
  pairs.filter(({ overlaps }) => !overlaps),
  'heard',
);
report('no audio: an overlap is a change', pairs, 'overlaps');

if (values.hours) {
  const seconds = 3600 * Number(values.hours);
  const folder = mkdtempSync(join(tmpdir(), 'subturn-'));
  const [once, long] = [join(folder, 'once.raw'), join(folder, 'long.wav')];
  const raw = ['-f', 's16le', '-ac', '1', '-ar', '16000'];
  const ffmpeg = (...args) => execFileSync('ffmpeg', ['-v', 'error', ...args], { maxBuffer: 1 << 26 });
  const sounds = recordings.map(({ path }) => ffmpeg('-i', path, ...raw, '-'));
  writeFileSync(once, Buffer.concat(sounds));
  ffmpeg('-stream_loop', '-1', ...raw, '-i', once, '-t', String(seconds), long);
  const segments = [];
  for (let clock = 0, i = 0; clock < seconds; clock += sounds[i].length / 32_000, i = (i + 1) % sounds.length) {
    segments.push(...recordings[i].segments.map(({ start, end }) => ({ start: start + clock, end: end + clock })));
  }
  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  await listen(asSpeech(segments), long, {});
  const wall = (performance.now() - started) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    `${values.hours} h, ${segments.length} sentences: ${wall.toFixed(1)} s, ${Math.round(seconds / wall)} times real time; ` +
      `${((user + system) / 1e6).toFixed(1)} s of CPU and ${megabytes} MB without ffmpeg's`,
  );
  rmSync(folder, { recursive: true });
}
