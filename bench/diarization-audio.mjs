// Balanced accuracy on speaker changes in real recordings, with the reference segments as sentences.
//   node bench/diarization-audio.mjs DATA [--hours 2]
// With --hours, it also loops all the recordings to that length and times `segment --audio` on the result.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { seededRandom } from '../dist/classifiers/random.js';
import { parseDiarizations } from '../dist/corpora/diarization/index.js';
import { formatClock } from '../dist/corpora/writers/clock.js';
import { listen } from '../dist/src/diarization/listen.js';
import { readArguments } from './helpers/arguments.mjs';
import { run, scratchFolder, subturn } from './helpers/measure.mjs';
import { percent, table } from './helpers/report.mjs';

const [data, { hours }] = readArguments(['DATA'], { hours: { type: 'string' } });
const root = join(data, 'reference/audio');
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

/** The stretches where one person speaks alone, cut to the length of subtitled sentences. */
function asSubtitled(segments) {
  const edges = [...new Set(segments.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  return edges.slice(1).flatMap((end, i) => {
    const start = edges[i];
    const talking = segments.filter((segment) => segment.start < end && segment.end > start);
    if (talking.length !== 1 || end - start < 0.4) return [];
    const count = Math.ceil((end - start) / 2.5);
    const at = (piece) => start + ((end - start) * piece) / count;
    return Array.from({ length: count }, (_, n) => ({ start: at(n), end: at(n + 1), speaker: talking[0].speaker }));
  });
}

async function pairsOf(cut) {
  const pairs = [];
  for (const recording of recordings) {
    const segments = cut(recording.segments);
    const sentences = segments.map(({ start, end }) => ({ start, end, startsCue: true }));
    const { voices } = await listen({ sentences }, recording.path, {});
    for (let i = 1; i < segments.length; i++) {
      pairs.push({
        changes: segments[i].speaker !== segments[i - 1].speaker,
        overlaps: segments[i].start < segments[i - 1].end,
        heard: voices[i]?.speaker !== voices[i - 1]?.speaker,
      });
    }
  }
  return pairs;
}

function scores(sample, guess) {
  const recall = (changes) => {
    const own = sample.filter((pair) => pair.changes === changes);
    return own.filter((pair) => pair[guess] === changes).length / own.length;
  };
  return [recall(true), recall(false), (recall(true) + recall(false)) / 2];
}

const row = table(
  `${recordings.length} recordings`,
  'pairs',
  'changes',
  'found',
  'others kept',
  'balanced',
  '95% from',
  'to',
);

function report(name, sample, guess) {
  const random = seededRandom(1);
  const resample = () => sample.map(() => sample[Math.floor(random() * sample.length)]);
  const balanced = Float64Array.from({ length: 2000 }, () => scores(resample(), guess)[2]).sort();
  const figures = [...scores(sample, guess), balanced[50], balanced[1949]].map((figure) => percent(figure));
  row(name, sample.length, sample.filter(({ changes }) => changes).length, ...figures);
}

const pairs = await pairsOf((segments) => segments);
const apart = pairs.filter(({ overlaps }) => !overlaps);
report('reference segments', pairs, 'heard');
report('of those, pairs that do not overlap', apart, 'heard');
report('no audio: an overlap is a change', pairs, 'overlaps');
report('lone speech, in pieces of up to 2.5 s', await pairsOf(asSubtitled), 'heard');

if (hours) {
  const seconds = 3600 * Number(hours);
  const folder = scratchFolder();
  const [once, long, subtitles] = ['once.raw', 'long.wav', 'long.srt'].map((name) => join(folder, name));
  const raw = ['-f', 's16le', '-ac', '1', '-ar', '16000'];
  const ffmpeg = (...args) => execFileSync('ffmpeg', ['-v', 'error', ...args], { maxBuffer: 1 << 26 });
  const sounds = recordings.map(({ path }) => ffmpeg('-i', path, ...raw, '-'));
  writeFileSync(once, Buffer.concat(sounds));
  ffmpeg('-stream_loop', '-1', ...raw, '-i', once, '-t', String(seconds), long);
  const cues = [];
  for (let clock = 0, i = 0; clock < seconds; clock += sounds[i].length / 32_000, i = (i + 1) % sounds.length) {
    for (const { start, end } of recordings[i].segments) {
      cues.push(`${formatClock(clock + start, ',')} --> ${formatClock(clock + end, ',')}\nSomebody speaks.\n`);
    }
  }
  writeFileSync(subtitles, cues.join('\n'));
  const { wall, cpu, megabytes } = run(subturn('segment', subtitles, '--lang', 'en', '--audio', long));
  const figures = [wall, cpu, seconds / wall, seconds / cpu, megabytes].map(Math.round);
  const columns = ['seconds', 'of CPU', 'times real time', 'by CPU', "MB, without ffmpeg's"];
  table('hours', 'sentences', ...columns)(hours, cues.length, ...figures);
}
