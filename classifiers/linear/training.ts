import type { LabelledDocument } from '../../corpora/labelled.js';
import { Extractor, MOST_HASHES, NEUTRAL } from '../../features/extractor.js';
import type { Family } from '../../features/family-names.js';
import type { SiblingCounts } from '../classifier.js';
import { type Random, seededRandom, shuffledOrder } from '../random.js';
import { augment } from './augment.js';
import { LinearClassifier } from './classifier.js';
import { Learner, RATE } from './learner.js';
import type { Lesson, Lessons } from './lesson.js';
import { HASH_BITS, type LinearModel } from './model.js';
import { Network } from './network.js';
import { type Examples, mixedStretches, type Stretch } from './stretches.js';
import { surveyTags, surveyVocabulary } from './survey.js';

export interface TrainingOptions {
  /** A model to go on from. It is left as it is. */
  from?: LinearModel;
  /** Feature families to do without. */
  without?: readonly Family[];
  /** 2 by default. */
  passes?: number;
  seed?: number;
  /** What other subtitles of the same title show of a document, if it has any. */
  siblingsOf?: (document: LabelledDocument, index: number) => SiblingCounts | undefined;
  /** The languages that get weights of their own; all by default. The others teach only the shared weights. */
  languages?: readonly string[];
  onDocument?: (done: number, total: number) => void;
}

const PASSES = 2;
/** The shares of documents that are read without their words, and with their siblings. */
const NEUTRAL_SHARE = 0.05;
const SIBLING_SHARE = 0.05;
/** The network's rate rises over so many pairs. At the full rate, its first steps would switch its units off for good. */
const WARM_UP = 50_000;
/** The network's share of the answer on a large corpus, and the number of pairs at which it has half of that. */
const NETWORK_SHARE = 0.65;
const HALF_SHARE_PAIRS = 100_000;
/** A model is a little too sure on shows that it has not learnt. */
const TEMPERING = 0.94;
/** A few episodes should move the weights that they have much to say about, and no others. */
const ADAPTING = { rate: 0.005, damping: 50 };

/** Learning slows down towards the end, so that the last few documents leave no mark. */
const paceAt = (progress: number): number => Math.min(1, 1.5 * (1 - progress) + 0.01);

/** Trains a model on lessons that have `pairs` targets in all. */
export function trainLinear(lessons: Lessons, pairs: number, options: TrainingOptions = {}): Promise<LinearModel> {
  const random = seededRandom(options.seed ?? 1);
  return options.from
    ? Promise.resolve(adapt(options.from, lessons, options, random))
    : trainFromNothing(lessons, pairs, options, random);
}

/** The weights and the network learn apart, each to answer alone, and are then averaged: their errors differ. */
async function trainFromNothing(
  lessons: Lessons,
  pairs: number,
  options: TrainingOptions,
  random: Random,
): Promise<LinearModel> {
  const { without = [], passes = PASSES } = options;
  const hasWords = (lang: string): boolean => lang !== NEUTRAL && (options.languages?.includes(lang) ?? true);
  const tags = await surveyTags(lessons, random);
  const extractor = new Extractor(tags, without);
  const network = new Network(surveyVocabulary(lessons, hasWords, extractor, random));
  network.randomise(random);
  const learner = new Learner(new Float32Array(1 << HASH_BITS));
  const languages = new Set<string>();
  const readAs = (lang: string): string => {
    if (!hasWords(lang)) return NEUTRAL;
    languages.add(lang);
    return random() < NEUTRAL_SHARE ? NEUTRAL : lang;
  };

  let done = 0;
  for (const stretch of mixedStretches(readExamples(lessons, extractor, readAs, options, random), random)) {
    const pace = paceAt(done / (passes * pairs));
    learner.rate = pace * RATE;
    network.learn(stretch, Math.min(pace, done / WARM_UP), random);
    done += learnStretch(learner, stretch);
  }
  const share = (NETWORK_SHARE * pairs) / (pairs + HALF_SHARE_PAIRS);
  network.scale(TEMPERING * share);
  const weights = learner.weights.map((weight) => weight * TEMPERING * (1 - share));
  return { languages: [...languages].sort(), without: [...without], tags, weights, network };
}

/** Only the weights move: they learn what the network gets wrong. */
function adapt(from: LinearModel, lessons: Lessons, options: TrainingOptions, random: Random): LinearModel {
  const learner = new Learner(from.weights.slice(), ADAPTING.rate, ADAPTING.damping);
  const readAs = (lang: string): string => (from.languages.includes(lang) ? lang : NEUTRAL);
  const anchored = { length: lessons.length, at: (index: number) => anchor(lessons.at(index) as Lesson, from) };
  const examples = readExamples(anchored, new Extractor(from.tags, from.without), readAs, options, random);
  let boundaries = 0;
  for (let i = 0; i < lessons.length; i++) boundaries += (lessons.at(i) as Lesson).targets.length - 1;
  const total = (options.passes ?? PASSES) * boundaries;
  let done = 0;
  for (const stretch of mixedStretches(examples, random)) {
    learner.rate = ADAPTING.rate * paceAt(done / total);
    done += learnStretch(learner, stretch, from.network.predict(stretch.table, stretch.from, stretch.to));
  }
  return { ...from, weights: learner.weights };
}

/**
 * People correct the hard boundaries and leave the rest. Learnt alone, those would turn the model against all that it
 * gets right, so it keeps its own answers as the targets of the others.
 */
function anchor({ document, targets }: Lesson, model: LinearModel): Lesson {
  const answers = new LinearClassifier(model, document.lang).predict(document);
  return { document, targets: targets.map((target, i) => (Number.isNaN(target) ? answers[i] : target)) };
}

function* readExamples(
  lessons: Lessons,
  extractor: Extractor,
  readAs: (lang: string) => string,
  { passes = PASSES, siblingsOf, onDocument }: TrainingOptions,
  random: Random,
): Generator<Examples> {
  for (let pass = 0, done = 0; pass < passes; pass++) {
    for (const index of shuffledOrder(lessons.length, random)) {
      const { document, targets } = lessons.at(index) as Lesson;
      const siblings = random() < SIBLING_SHARE ? siblingsOf?.(document, index) : undefined;
      yield { table: extractor.extract(augment(document, random), readAs(document.lang), siblings), targets };
      onDocument?.(++done, passes * lessons.length);
    }
  }
}

const hashes = new Int32Array(MOST_HASHES);

/** Gives the number of pairs learnt. `offsets` start with the stretch. */
function learnStretch(learner: Learner, { table, targets, from, to }: Stretch, offsets?: Float32Array): number {
  let pairs = 0;
  for (let i = from; i < to; i++) {
    if (Number.isNaN(targets[i])) continue;
    learner.learn(hashes, 0, table.writeHashes(i, hashes, 0), targets[i], offsets?.[i - from]);
    pairs++;
  }
  return pairs;
}
