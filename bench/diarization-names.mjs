// Turn accuracy with diarizations made from the subtitlers' speaker names: right, out of step, or partly spoiled.
//   node bench/diarization-names.mjs DATA [--model MODEL] [--train]
// The episodes are those of DATA/benchmark/en-anime or, for tuning, every tenth English anime of DATA/titles/train.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { combine } from '../dist/classifiers/combiner.js';
import { seededRandom } from '../dist/classifiers/random.js';
import { labelsFromNames, withLabels } from '../dist/corpora/labelled.js';
import { weighVoices } from '../dist/src/diarization/index.js';
import { readDocument, writeRttm } from '../dist/src/index.js';
import { predictTurns } from '../dist/src/segment.js';
import { readArguments } from './helpers/arguments.mjs';
import { percent, table } from './helpers/report.mjs';

const [data, values] = readArguments(['DATA'], { model: { type: 'string' }, train: { type: 'boolean' } });
const random = seededRandom(1);

function episodes() {
  const titles = join(data, 'titles', values.train ? 'train' : 'dev');
  return readdirSync(titles)
    .filter((show) => show.startsWith('anime-'))
    .flatMap((show) => readdirSync(join(titles, show)).map((episode) => [show, episode]))
    .filter((title, i) =>
      values.train ? i % 10 === 0 : existsSync(join(data, 'benchmark/en-anime', `${title.join('-')}.srt`)),
    )
    .map((title) => join(titles, ...title, 'en.ass'))
    .filter(existsSync);
}

/** Joins each item to the one before wherever `continues` says so. */
function runs(items, continues) {
  const segments = [];
  for (const item of items) {
    const last = segments.at(-1);
    if (last?.speaker === item.speaker && continues(item, last)) last.end = Math.max(last.end, item.end);
    else segments.push({ start: item.start, end: item.end, speaker: item.speaker });
  }
  return segments;
}

const retimed = (segments, scale, offset) =>
  segments.map(({ start, end, speaker }) => ({ start: start * scale + offset, end: end * scale + offset, speaker }));

function spoiled(segments, share) {
  const cast = [...new Set(segments.map(({ speaker }) => speaker))];
  return segments.map((segment) => {
    const others = cast.filter((name) => name !== segment.speaker);
    return random() < share ? { ...segment, speaker: others[Math.floor(random() * others.length)] } : segment;
  });
}

const byTurn = (cues) => runs(cues, (cue, last) => cue.start - last.end < 2);
const SHARES = [0.1, 0.2, 0.3, 0.4, 0.5];
const CASES = [
  ['right', (cues) => cues],
  ['2 s late', (cues) => retimed(cues, 1, 2)],
  ['25 for 23.976 frames a second', (cues) => retimed(cues, 23.976 / 25, 0)],
  ['whole turns, 2 s late', (cues) => retimed(byTurn(cues), 1, 2)],
  ...SHARES.map((share) => [`${100 * share}% of sentences spoiled`, (_, { sentences }) => spoiled(sentences, share)]),
  ...SHARES.map((share) => [`${100 * share}% of cues spoiled`, (cues) => spoiled(cues, share)]),
  ...SHARES.map((share) => [`${100 * share}% of turns spoiled`, (cues) => spoiled(byTurn(cues), share)]),
  ['of another episode', (_, { otherCues }) => otherCues],
];

const documents = [];
for (const path of episodes()) {
  const document = await readDocument(path, { lang: 'en' });
  const speech = withLabels(document, labelsFromNames(document), path, 'names');
  if (new Set(speech.speakers).size < 4) continue;
  const named = document.sentences.filter(({ speaker }) => speaker !== null);
  const { probabilities } = await predictTurns(speech, { model: values.model });
  documents.push({ speech, own: probabilities, sentences: named, cues: runs(named, ({ startsCue }) => !startsCue) });
}

const row = table('diarization', 'pairs', 'classifier', 'diarization only', "paper's sum", 'default', 'unused files');
for (const [name, make] of CASES) {
  const right = [0, 0, 0, 0];
  let [pairs, unused] = [0, 0];
  for (const [d, { speech, own, sentences, cues }] of documents.entries()) {
    const segments = make(cues, { sentences, otherCues: documents.at(d - 1).cues });
    const text = writeRttm({ recording: 'episode', segments });
    const voices = await weighVoices(speech, own, { diarization: { text } });
    const evidence = voices ? [voices.evidence] : [];
    const systems = [own, voices?.evidence.votes ?? [], combine(own, evidence, 'paper'), combine(own, evidence)];
    unused += Number(!voices);
    speech.newTurn.forEach((isNew, i) => {
      if (isNew === null) return;
      pairs++;
      for (const [s, system] of systems.entries()) right[s] += Number(system[i] >= 0.5 === isNew);
    });
  }
  row(name, pairs, ...right.map((count) => percent(count / pairs)), unused);
}
