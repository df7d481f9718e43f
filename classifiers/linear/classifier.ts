import type { Reason } from '../../corpora/dialogue.js';
import type { Speech } from '../../corpora/document.js';
import { Describer } from '../../features/describe.js';
import { Extractor, MOST_HASHES, NEUTRAL } from '../../features/extractor.js';
import type { SiblingCounts, TurnClassifier } from '../classifier.js';
import { sigmoid } from '../logistic.js';
import { sumWeights } from './learner.js';
import type { LinearModel } from './model.js';

const REASONS = 6;
const hashes = new Int32Array(MOST_HASHES);

/** A linear model at work on one language: with that language's weights if it has them, and else the neutral ones. */
export class LinearClassifier implements TurnClassifier {
  readonly name: string;
  private readonly lang: string;
  private readonly extractor: Extractor;

  constructor(
    private readonly model: LinearModel,
    lang: string,
    modelName = 'linear',
  ) {
    this.lang = model.languages.includes(lang) ? lang : NEUTRAL;
    this.name = `${modelName}-${this.lang === NEUTRAL ? 'neutral' : lang}`;
    this.extractor = new Extractor(model.tags, model.without);
  }

  predict(speech: Speech, siblings?: SiblingCounts): Float32Array {
    const table = this.extractor.extract(speech, this.lang, siblings);
    const { weights, network } = this.model;
    const answers = network.predict(table);
    for (let i = 1; i < table.count; i++)
      answers[i] = sigmoid(answers[i] + sumWeights(weights, hashes, 0, table.writeHashes(i, hashes, 0)));
    return answers.fill(1, 0, 1);
  }

  explain(speech: Speech, siblings?: SiblingCounts): Reason[][] {
    const { weights, network } = this.model;
    const table = this.extractor.extract(speech, this.lang, siblings);
    const networkOdds = network.predict(table);
    const describer = new Describer(table, speech);
    return speech.sentences.map((_, i) => {
      if (i === 0) return [];
      const own = hashes.subarray(0, table.writeHashes(i, hashes, 0));
      return Array.from(own, (hash, index) => ({ index, weight: weights[hash & (weights.length - 1)] }))
        .concat({ index: -1, weight: networkOdds[i] })
        .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
        .slice(0, REASONS)
        .map(({ index, weight }) => ({
          feature: index < 0 ? 'the lines around it, taken together' : describer.describe(i, index),
          weight: Math.round(weight * 100) / 100,
        }));
    });
  }
}
