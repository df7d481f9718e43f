import { seededRandom, shuffledOrder } from '../../classifiers/random.js';
import { defaultModel, SETTINGS, type ThreadWeights } from '../../classifiers/threads/default.js';
import { featurized, trainFeaturized } from '../../classifiers/threads/featurized.js';
import { trainLexicon } from '../../classifiers/threads/lexicon-training.js';
import { previous } from '../../classifiers/threads/model.js';
import { formatThreadModel, parseThreadModel } from '../../classifiers/threads/model-file.js';
import { trainForests, trainTeacher } from '../../classifiers/threads/training.js';
import { UsageError } from '../../corpora/errors.js';
import { type AnnotatedScene, namesSpeakers } from '../../corpora/threads/drama.js';
import { writeThreadExamples } from '../../corpora/threads/examples.js';
import type { Lexicon } from '../../features/threads/lexicon.js';
import type { Input, ReadOptions } from '../io/input.js';
import { checkOutputFile, writeOutput } from '../io/output.js';
import type { Reporting } from '../reporting.js';
import { predictParents, scoreRow, type ThreadEvaluation, tableOf } from './evaluate.js';
import { asSubtitles, asTranscripts } from './hide.js';
import { readThreadWeights } from './models.js';
import { listPaths, readAnnotations } from './read.js';
import { readUnannotated } from './unannotated.js';

export interface TrainThreadsOptions extends ReadOptions, Reporting {
  /** The model's file, compressed if its name ends in `.gz`. */
  out: string;
  /** Adds to `default`, the shipped model, or to a model file. */
  from?: string;
  /** Scripts with no annotations to learn a lexicon from. Without them the shipped lexicon is kept. */
  scripts?: readonly Input[];
  /** Annotation files, such as a test set, whose scenes must not be learned from `scripts`. */
  exclude?: readonly Input[];
  /** The share of titles to keep out of training and measure on, rounded down; 0.1 by default. */
  holdout?: number;
  seed?: number;
}

export interface ThreadTrainingReport {
  titles: number;
  scenes: number;
  lines: number;
  heldOut?: ThreadEvaluation;
}

function checkOptions({ from, scripts, exclude, holdout = 0 }: TrainThreadsOptions): void {
  if (from && scripts) throw new UsageError('--scripts cannot change the lexicon of a model given with --from');
  if (exclude && !scripts) throw new UsageError('--exclude needs --scripts');
  if (!(holdout >= 0 && holdout < 1)) throw new UsageError('--holdout must be at least 0 and less than 1');
}

function splitTitles(scenes: AnnotatedScene[], holdout: number, seed: number): AnnotatedScene[][] {
  const titles = [...new Set(scenes.map(({ document }) => document))];
  const order = shuffledOrder(titles.length, seededRandom(seed)).slice(0, Math.floor(holdout * titles.length));
  const heldOut = new Set(Array.from(order, (i) => titles[i]));
  return [false, true].map((held) => scenes.filter(({ document }) => heldOut.has(document) === held));
}

async function lexiconFor(
  learnt: AnnotatedScene[],
  all: AnnotatedScene[],
  options: TrainThreadsOptions,
): Promise<Lexicon> {
  const { scripts, exclude = [], seed = 1 } = options;
  if (!scripts) return (await readThreadWeights('default')).lexicon;
  const { lang } = learnt[0];
  const unannotated = await readUnannotated(
    scripts,
    lang,
    [...all, ...(await readAnnotations(exclude, options))],
    options,
  );
  const random = seededRandom(seed);
  return trainLexicon(unannotated, lang, trainTeacher(learnt, random), random);
}

/**
 * Fits the default and the featurized model to annotation files.
 *
 * @example
 * await trainThreads(['corrected.tsv'], { from: 'default', out: 'my-threads.json.gz' });
 */
export async function trainThreads(
  inputs: readonly Input[],
  options: TrainThreadsOptions,
): Promise<ThreadTrainingReport> {
  const { out, from, scripts = [], exclude = [], holdout = 0.1, seed = 1, onProgress } = options;
  checkOptions(options);
  await checkOutputFile(out, [from, ...listPaths([...inputs, ...scripts, ...exclude])]);
  const earlier = from === undefined ? undefined : await readThreadWeights(from);
  const all = await readAnnotations(inputs, options);
  const [learnt, heldOut] = splitTitles(all, holdout, seed);
  const lexicon = earlier?.lexicon ?? (await lexiconFor(learnt, all, options));
  // Scenes with no speakers teach nothing about scripts, but a new model needs some forest for those.
  const named = learnt.filter(({ scene }) => namesSpeakers([scene]));
  const script = named.length > 0 || earlier ? named : learnt;
  const shown = { script, transcript: asTranscripts(script), subtitles: await asSubtitles(learnt) };
  const random = seededRandom(seed);
  const forests = {} as ThreadWeights['forests'];
  for (const [i, setting] of SETTINGS.entries()) {
    forests[setting] = trainForests(shown[setting], setting, lexicon, random, earlier?.forests[setting]);
    onProgress?.({ task: 'training', done: i + 1, total: SETTINGS.length });
  }
  const file = formatThreadModel({ lexicon, forests, featurized: trainFeaturized(learnt, random) });
  await writeOutput([file], { out });

  const { titles, scenes, lines } = tableOf(learnt, []);
  if (heldOut.length === 0) return { titles, scenes, lines };
  const written = parseThreadModel(file);
  const models = [
    previous,
    featurized(written.featurized),
    ...(earlier ? [defaultModel(earlier, 'before training')] : []),
    defaultModel(written, 'trained'),
  ];
  const rows = models.map((model) => scoreRow(model.name, heldOut, predictParents(model, heldOut), { seed }));
  return { titles, scenes, lines, heldOut: tableOf(heldOut, rows) };
}

/** Writes annotation files as the examples that training/threads fine-tunes an encoder on. */
export async function exportThreadExamples(
  inputs: readonly Input[],
  options: ReadOptions & { out?: string } = {},
): Promise<void> {
  const examples = writeThreadExamples(await readAnnotations(inputs, options));
  await writeOutput([examples], { out: options.out, inputs: listPaths(inputs) });
}
