import type { Speech } from './document.js';

/** Where labels came from. `model` labels are predictions: fit for training, never for evaluation. */
export type LabelOrigin = 'script' | 'names' | 'projected' | 'model' | 'corrected';

/** What is known of each sentence of a document; null is unknown. */
export interface Labels {
  speakers: (string | null)[];
  /** Whether the sentence starts a turn. Always null for the first. */
  newTurn: (boolean | null)[];
}

/** A document for training or evaluation. Its sentences carry no names: those are in `speakers`. */
export interface LabelledDocument extends Speech, Labels {
  /** The film or episode, as `show/episode`. Splits go by it, and documents that share it are siblings. */
  title: string;
  origin: LabelOrigin;
}
