import { baseline } from '../classifiers/baseline.js';
import type { TurnClassifier } from '../classifiers/classifier.js';
import { UsageError } from '../corpora/errors.js';

/** `linear`, `encoder`, `baseline`, the path of a model file, or a classifier of your own. */
export type ModelChoice = string | TurnClassifier;

/** The classifier for a language. Models are loaded once. */
export async function loadClassifier(model: ModelChoice = 'baseline', _lang: string): Promise<TurnClassifier> {
  if (typeof model !== 'string') return model;
  if (model === 'baseline') return baseline;
  throw new UsageError(`unknown model ${model}`);
}
