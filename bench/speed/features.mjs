// What is timed. A feature takes `file`, which gives the path of an input, and `out`, a path to write to.
// It gives its library call and its command line. `share` scales the usual input from that of one film.
import { readFileSync } from 'node:fs';
import { THREAD_WRITERS } from '../../dist/corpora/threads/formats.js';
import { FORMAT_NAMES } from '../../dist/corpora/writers/index.js';
import * as subturn from '../../dist/src/index.js';
import { SCRIPT_FILES } from './scripts.mjs';
import { SUBTITLE_FILES } from './subtitles.mjs';
import { DIARIZATION_FILES } from './voices.mjs';

const CORPUS = 4;
const EN = { lang: 'en' };
const BASELINE = { ...EN, model: 'baseline' };

const flags = (options) =>
  Object.entries(options).flatMap(([name, value]) => [
    `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
    ...(value === true ? [] : [value].flat()),
  ]);

const feature = (name, prepare, share = 1) => ({ name, prepare, share });

/** A command whose arguments and options are those of its library call. */
const alike = (command, call, ...args) => ({
  library: () => call(...args),
  command: [command, ...args.slice(0, -1).flat(), ...flags(args.at(-1))],
});

const segment = (input, options) => alike('segment', subturn.segment, input, options);
const segmentAll = (input, options) => alike('segment', subturn.writeCorpus, input, { ...EN, jobs: 1, ...options });
const project = (input, options) => alike('project-speakers', subturn.projectSpeakers, input, options);
const align = (a, b, options) => alike('align', subturn.align, a, b, { langA: 'en', langB: 'fr', ...options });
const train = (input, options) => alike('train', subturn.train, [input], { ...EN, passes: 2, ...options });
const evaluate = (input, options) => alike('eval', subturn.evaluate, [input], { ...EN, ...options });
const threads = (input, options) => alike('threads', subturn.threads, input, { ...EN, ...options });

// No command only reads or only writes, so these run the one with the least other work.
const readers = [
  ...[...Object.keys(SUBTITLE_FILES), 'opus.xml.gz', 'legacy.srt'].map((name) =>
    feature(`read ${name}`, (file) => ({
      ...segment(file(name), BASELINE),
      library: () => subturn.readDocument(file(name), EN),
    })),
  ),
  ...Object.keys(SCRIPT_FILES).map((name) =>
    feature(`read ${name}`, (file) => ({
      ...project(file('film.srt'), { ...BASELINE, script: file(name) }),
      library: () => subturn.readScript(file(name)),
    })),
  ),
  ...Object.keys(DIARIZATION_FILES).map((name) =>
    feature(`read ${name}`, (file) => ({
      ...segment(file('film.srt'), { ...BASELINE, diarization: file(name) }),
      // The last path that was read is remembered.
      library: () => subturn.readDiarization({ bytes: readFileSync(file(name)) }),
    })),
  ),
];

const writers = [
  ...FORMAT_NAMES.map((format) =>
    feature(`write ${format}`, async (file, out) => {
      const dialogue = await subturn.segment(file('film.srt'), BASELINE);
      return {
        ...segment(file('film.srt'), { ...BASELINE, format, out }),
        library: () => subturn.writeDialogues([dialogue], { format, out }),
      };
    }),
  ),
  ...Object.keys(THREAD_WRITERS).map((format) =>
    feature(`write threads ${format}`, async (file, out) => {
      const { library, command } = threads(file('script.fountain'), { model: 'previous', format, out });
      const dramas = await library();
      return { command, library: () => subturn.writeThreads(dramas, { format, out }) };
    }),
  ),
  ...['tsv', 'xces', 'ladder'].map((format) =>
    feature(`write alignment ${format}`, async (file) => {
      const { library, command } = align(file('film.srt'), file('fr.srt'), { format });
      const alignment = await library();
      return { command, library: () => subturn.formatAlignment(alignment, format) };
    }),
  ),
];

export const FEATURES = [
  ...readers,
  ...writers,
  feature('segment', (file) => segment(file('film.srt'), EN)),
  feature('segment, language detected', (file) => segment(file('film.srt'), {})),
  feature('segment --model encoder', (file) => segment(file('film.srt'), { ...EN, model: 'encoder' }), 0.3),
  feature('segment --with', (file) => segment(file('film.srt'), { ...EN, with: [file('fr.srt')] })),
  feature('segment --diarization', (file) => segment(file('film.srt'), { ...EN, diarization: file('voices.rttm') })),
  feature('segment --audio', (file) => segment(file('film.srt'), { ...EN, audio: file('film.au') }), 0.05),
  feature('segment --by-thread', (file, out) => segmentAll(file('film.srt'), { byThread: true, format: 'chat', out })),
  feature('segment a folder', (file, out) => segmentAll(file('opus'), { out: `${out}.jsonl` }), CORPUS),
  feature('segment a zip', (file, out) => segmentAll(file('opus.zip'), { out: `${out}.jsonl` }), CORPUS),
  feature('project-speakers', (file) => project(file('film.srt'), { ...EN, script: file('draft.fountain') })),
  feature('project-speakers --onto', (file) => project(file('labelled.vtt'), { ...EN, onto: [file('fr.srt')] })),
  feature('project-speakers, a folder', (file, out) =>
    alike('project-speakers', subturn.buildCorpus, file('titles'), { out: `${out}.jsonl`, jobs: 1 }),
  ),
  feature('align subtitles', (file) => align(file('film.srt'), file('fr.srt'))),
  feature('align sentences', (file) => align(file('sentences.txt'), file('fr.txt'))),
  feature('align --method bleualign', (file) =>
    align(file('sentences.txt'), file('fr.txt'), { method: 'bleualign', translation: file('translation.txt') }),
  ),
  feature('train, episodes', (file, out) => train(file('labelled'), { out }), CORPUS),
  feature('train, one document', (file, out) => train(file('labelled.vtt'), { out })),
  feature('eval, episodes', (file) => evaluate(file('labelled')), CORPUS),
  feature('eval, one document', (file) => evaluate(file('labelled.vtt'))),
  feature('threads of a script', (file) => threads(file('script.fountain'))),
  feature('threads of one long scene', (file) => threads(file('one-scene.fountain'))),
  feature('threads of subtitles', (file) => threads(file('film.srt'))),
  feature('threads --stats', (file) => ({
    ...threads(file('script.fountain'), { stats: true }),
    library: async () => subturn.threadStats(await subturn.threads(file('script.fountain'), EN)),
  })),
  feature(
    'train --task threads',
    (file, out) => alike('train', subturn.trainThreads, [file('threads.tsv')], { task: 'threads', out }),
    0.2,
  ),
  feature('eval --task threads', (file) =>
    alike('eval', subturn.evaluateThreads, [file('threads.tsv')], { task: 'threads' }),
  ),
];
