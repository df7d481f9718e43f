import type { Reason } from '../corpora/dialogue.js';
import type { Speech } from '../corpora/document.js';
import type { SiblingCounts } from '../features/context.js';

export type { SiblingCounts };

/** Every model answers one question: for each sentence, the probability that it starts a turn. */
export interface TurnClassifier {
  /** As results report it, such as `linear-fr`. */
  readonly name: string;
  /** One probability for each sentence. The first has no boundary before it, and its value means nothing. */
  predict(speech: Speech, siblings?: SiblingCounts): Float32Array | Promise<Float32Array>;
  /** For each sentence, the features that weighed most. */
  explain?(speech: Speech, siblings?: SiblingCounts): Reason[][];
}
