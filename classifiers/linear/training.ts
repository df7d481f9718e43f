import type { LabelledDocument } from '../../corpora/labelled.js';
import { Extractor, NEUTRAL } from '../../features/extractor.js';
import type { Family } from '../../features/family-names.js';
import type { SiblingCounts } from '../classifier.js';
import { type Random, seededRandom, shuffledOrder } from '../random.js';
import { augment } from './augment.js';
import { Batch } from './batch.js';
import { Learner } from './learner.js';
import { HASH_BITS, type LinearModel } from './model.js';
import { Network, NetworkLearner } from './network.js';
import { NetworkInputs } from './network-inputs.js';
import { scoreBoundaries } from './scores.js';
import { learnTags } from './tagger.js';

/** An array will do, and so will anything that fetches documents as they are wanted. */
export interface Documents {
  readonly length: number;
  at(index: number): LabelledDocument | undefined;
}

export interface TrainingOptions {
  /** A model to go on from. It is left as it is. */
  from?: LinearModel;
  /** Feature families to do without. */
  without?: readonly Family[];
  passes?: number;
  seed?: number;
  /** What other subtitles of the same title show of a document, if it has any. */
  siblingsOf?: (document: LabelledDocument, index: number) => SiblingCounts | undefined;
  /** The languages that get weights of their own; all by default. The others teach only the shared weights. */
  languages?: readonly string[];
  onDocument?: (done: number, total: number) => void;
}

const NEUTRAL_SHARE = 0.05;
const SIBLING_SHARE = 0.15;
const TAGGED_SENTENCES = 150_000;

function* englishSentences(documents: Documents, random: Random): Generator<string> {
  let count = 0;
  for (const index of shuffledOrder(documents.length, random)) {
    const document = documents.at(index);
    if (document?.lang !== 'en') continue;
    for (const { text } of document.sentences) {
      if (count++ === TAGGED_SENTENCES) return;
      yield text;
    }
  }
}

export async function trainLinear(documents: Documents, options: TrainingOptions = {}): Promise<LinearModel> {
  const { from, seed = 1, passes = 1 } = options;
  const random = seededRandom(seed);
  const without = [...(from?.without ?? options.without ?? [])];
  const tags = from?.tags ?? (await learnTags(englishSentences(documents, random)));
  const extractor = new Extractor(tags, without);
  const network = from?.network ?? Network.random(random);
  const networkLearner = from ? null : new NetworkLearner(network);
  const weights = from?.weights.slice() ?? new Float32Array(1 << HASH_BITS);
  const languages = new Set(from?.languages);
  const batch = new Batch();
  const learner = new Learner(weights, 0.04, from ? 50 : 2);
  const total = passes * documents.length;
  let done = 0;
  for (let pass = 0; pass < passes; pass++) {
    for (const index of shuffledOrder(documents.length, random)) {
      if (networkLearner) networkLearner.rate = 0.1 * Math.min(1, 2 * (1 - done / total) + 0.02);
      const document = documents.at(index) as LabelledDocument;
      const own = options.languages?.includes(document.lang) ?? true;
      const lang = own && random() >= NEUTRAL_SHARE ? document.lang : NEUTRAL;
      languages.add(lang);
      const siblings = random() < SIBLING_SHARE ? options.siblingsOf?.(document, index) : undefined;
      const table = extractor.extract(augment(document, random), lang, siblings);
      const scores = scoreBoundaries(weights, table);
      const inputs = new NetworkInputs(table, scores);
      for (let i = 1; i < table.count; i++) {
        const label = document.newTurn[i];
        if (label === null) continue;
        batch.add(table, inputs, i, scores.total[i], Number(label), 1);
        if (batch.isFull) batch.teach(learner, networkLearner, random);
      }
      options.onDocument?.(++done, total);
    }
    batch.teach(learner, networkLearner, random);
  }
  languages.delete(NEUTRAL);
  return { languages: [...languages].sort(), without, tags, weights, network };
}
