import { countPairs } from '../align/own-names.js';
import { countSiblings } from '../align/sibling-counts.js';
import { baseline } from '../classifiers/baseline.js';
import { LinearClassifier } from '../classifiers/linear/classifier.js';
import { toLessons } from '../classifiers/linear/lesson.js';
import type { LinearModel } from '../classifiers/linear/model.js';
import { formatLinearModel } from '../classifiers/linear/model-file.js';
import { type TrainingOptions, trainLinear } from '../classifiers/linear/training.js';
import { seededRandom, shuffledOrder } from '../classifiers/random.js';
import { InputError, UsageError } from '../corpora/errors.js';
import type { LabelledDocument } from '../corpora/labelled.js';
import { sumOf } from '../corpora/numbers.js';
import { plural } from '../corpora/wording.js';
import { FAMILIES } from '../features/family-names.js';
import type { ReadOptions } from './io/input.js';
import { checkOutputFile, writeOutput } from './io/output.js';
import { isPatchy, listLabelledFiles, readLabelledInputs } from './labelled/inputs.js';
import { loadClassifier, type ModelChoice, readLinearModel } from './models.js';
import type { Reporting } from './reporting.js';
import { LessonStore } from './training/lesson-store.js';

export interface TrainOptions
  extends ReadOptions,
    Reporting,
    Pick<TrainingOptions, 'without' | 'passes' | 'seed' | 'languages'> {
  /** Where to write the model. */
  out: string;
  /** A model file to go on from, or `linear` for the shipped one. */
  from?: string;
  /** A better but slower model, such as `encoder`, to learn from too. Subtitles then need no labels. */
  teacher?: ModelChoice;
  /** The share of titles to keep out of training and measure on, rounded down; 0.1 by default. */
  holdout?: number;
}

export interface TrainingReport {
  languages: string[];
  titles: number;
  documents: number;
  /** Boundaries learnt from: the labelled ones, or all with a teacher. */
  pairs: number;
  /** Accuracies, from 0 to 1, on the titles kept out. `before` is that of the model gone on from. */
  heldOut: { titles: number; pairs: number; accuracy: number; baseline: number; before?: number } | null;
}

/** More siblings would cost training time and teach nothing new. */
const MOST_SIBLINGS = 2;

/**
 * Trains a linear model on labelled corpora, subtitles that carry speakers, or folders of either.
 *
 * @example
 * await train(['corrected.jsonl'], { from: 'linear', out: 'my-show.model' });
 * const { turns } = await segment('episode.srt', { model: 'my-show.model' });
 */
export async function train(inputs: readonly string[], options: TrainOptions): Promise<TrainingReport> {
  const { out, teacher, without, languages, passes, seed = 1, holdout = 0.1, onProgress } = options;
  checkOptions(options);
  await checkOutputFile(out, [
    options.from,
    typeof teacher === 'string' ? teacher : undefined,
    ...listLabelledFiles(inputs).map(({ path }) => path),
  ]);
  const from = options.from === undefined ? undefined : await readLinearModel(options.from);
  const store = new LessonStore();
  try {
    const titles = await fill(store, inputs, options);
    const { learnt, heldOut } = splitTitles(titles, holdout, seed);
    const indexes = learnt.flatMap(({ name }) => store.indexesOf(name));
    const pairs = sumOf(learnt, (title) => title.taught);
    const model = await trainLinear({ length: indexes.length, at: (i) => store.at(indexes[i]) }, pairs, {
      from,
      without,
      languages,
      passes,
      seed,
      siblingsOf(document, i) {
        const others = store.indexesOf(document.title).filter((index) => index !== indexes[i]);
        const siblings = others.slice(0, MOST_SIBLINGS).map((index) => store.at(index).document);
        return siblings.length > 0 ? countSiblings(document, siblings) : undefined;
      },
      onDocument: (done, total) => onProgress?.({ task: 'training', done, total }),
    });
    await writeOutput([formatLinearModel(model)], { out });
    return {
      languages: model.languages,
      titles: learnt.length,
      documents: sumOf(learnt, (title) => title.documents),
      pairs,
      heldOut: measure(store, heldOut, model, from),
    };
  } finally {
    store.close();
  }
}

function checkOptions({ from, languages, without = [], passes = 1, holdout = 0 }: TrainOptions): void {
  const unknown = without.find((family) => !FAMILIES.includes(family));
  if (unknown) throw new UsageError(`no feature family is called ${unknown}: choose from ${FAMILIES.join(', ')}`);
  if (from !== undefined && without.length > 0)
    throw new UsageError('--without cannot change the features of a model given with --from');
  if (from !== undefined && languages) throw new UsageError('a model given with --from keeps its languages');
  if (from === 'encoder' || from === 'baseline') throw new UsageError('--from takes linear or a linear model file');
  if (!Number.isInteger(passes) || passes < 1) throw new UsageError('--passes must be a whole number of at least 1');
  if (!(holdout >= 0 && holdout < 1)) throw new UsageError('--holdout must be at least 0 and less than 1');
}

interface Title {
  name: string;
  documents: number;
  /** Boundaries with a label, and with a label or a teacher's answer. */
  labelled: number;
  taught: number;
  /** Whether a model made any of its labels, which are then no measure. */
  predicted: boolean;
}

async function fill(store: LessonStore, inputs: readonly string[], options: TrainOptions): Promise<Title[]> {
  const titles = new Map<string, Title>();
  const { teacher } = options;
  let done = 0;
  let patchy = 0;
  for await (const document of readLabelledInputs(inputs, { ...options, unlabelled: teacher !== undefined })) {
    const labelled = countPairs(document);
    const taught = teacher === undefined ? labelled : document.sentences.length - 1;
    if (taught <= 0) continue;
    if (isPatchy(document)) {
      patchy++;
      continue;
    }
    const answers =
      teacher === undefined ? undefined : await (await loadClassifier(teacher, document.lang)).predict(document);
    for (const lesson of toLessons(document, answers)) store.add(lesson);
    const title = titles.get(document.title) ?? {
      name: document.title,
      documents: 0,
      labelled: 0,
      taught: 0,
      predicted: false,
    };
    title.documents++;
    title.labelled += labelled;
    title.taught += taught;
    title.predicted ||= document.origin === 'model';
    titles.set(title.name, title);
    options.onProgress?.({ task: 'reading documents', done: ++done, total: null });
  }
  if (patchy > 0) options.onWarning?.(`skipped ${plural(patchy, 'document')} whose projected labels cover under half`);
  if (titles.size === 0)
    throw new InputError(inputs.join(', '), `no labelled boundaries${options.lang ? ` in ${options.lang}` : ''}`);
  return [...titles.values()];
}

function splitTitles(titles: Title[], holdout: number, seed: number): { learnt: Title[]; heldOut: Title[] } {
  const shuffled = Array.from(shuffledOrder(titles.length, seededRandom(seed)), (i) => titles[i]);
  const measurable = shuffled.filter(({ labelled, predicted }) => labelled > 0 && !predicted);
  const heldOut = new Set(measurable.slice(0, Math.floor(holdout * measurable.length)));
  return { learnt: titles.filter((title) => !heldOut.has(title)), heldOut: [...heldOut] };
}

const countRight = (document: LabelledDocument, probabilities: Float32Array): number =>
  document.newTurn.filter((label, i) => label === probabilities[i] >= 0.5).length;

function measure(
  store: LessonStore,
  titles: Title[],
  model: LinearModel,
  from?: LinearModel,
): TrainingReport['heldOut'] {
  if (titles.length === 0) return null;
  const right = { model: 0, baseline: 0, from: 0 };
  for (const index of titles.flatMap(({ name }) => store.indexesOf(name))) {
    const { document } = store.at(index);
    right.model += countRight(document, new LinearClassifier(model, document.lang).predict(document));
    right.baseline += countRight(document, baseline.predict(document));
    if (from) right.from += countRight(document, new LinearClassifier(from, document.lang).predict(document));
  }
  const pairs = sumOf(titles, (title) => title.labelled);
  return {
    titles: titles.length,
    pairs,
    accuracy: right.model / pairs,
    baseline: right.baseline / pairs,
    before: from && right.from / pairs,
  };
}
