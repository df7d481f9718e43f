import type { Reason } from '../../corpora/dialogue.js';
import type { Speech } from '../../corpora/document.js';
import { Describer } from '../../features/describe.js';
import { Extractor, type FeatureTable, MOST_HASHES, NEUTRAL } from '../../features/extractor.js';
import type { SiblingCounts, TurnClassifier } from '../classifier.js';
import { sigmoid } from '../logistic.js';
import type { LinearModel } from './model.js';
import { CHOICES, MEASURES, NetworkInputs } from './network-inputs.js';
import { type Scores, scoreBoundaries } from './scores.js';

const REASONS = 6;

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
    const scores = scoreBoundaries(this.model.weights, table);
    const probabilities = this.corrections(table, scores);
    for (let i = 0; i < table.count; i++) probabilities[i] = sigmoid(scores.total[i] + probabilities[i]);
    return probabilities;
  }

  explain(speech: Speech, siblings?: SiblingCounts): Reason[][] {
    const { weights } = this.model;
    const table = this.extractor.extract(speech, this.lang, siblings);
    const corrections = this.corrections(table, scoreBoundaries(weights, table));
    const describer = new Describer(table);
    const hashes = new Int32Array(MOST_HASHES);
    return speech.sentences.map((_, i) => {
      if (i === 0) return [];
      const own = hashes.subarray(0, table.writeHashes(i, hashes, 0));
      return Array.from(own, (hash, index) => ({ index, weight: weights[hash & (weights.length - 1)] }))
        .concat({ index: -1, weight: corrections[i] })
        .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
        .slice(0, REASONS)
        .map(({ index, weight }) => ({
          feature: index < 0 ? 'the lines around it, taken together' : describer.describe(i, index),
          weight: Math.round(weight * 100) / 100,
        }));
    });
  }

  private corrections(table: FeatureTable, scores: Scores): Float32Array {
    const inputs = new NetworkInputs(table, scores);
    const choices = new Int32Array(CHOICES);
    const measures = new Float32Array(MEASURES);
    const corrections = new Float32Array(table.count);
    for (let i = 1; i < table.count; i++) {
      inputs.write(i, choices, 0, measures, 0);
      corrections[i] = this.model.network.correction(choices, 0, measures, 0);
    }
    return corrections;
  }
}
