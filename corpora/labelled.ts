import type { Speech } from './document.js';

/** Where labels came from. `model` labels are predictions: fit for training, never for evaluation. */
export const LABEL_ORIGINS = ['script', 'names', 'projected', 'model', 'corrected'] as const;
export type LabelOrigin = (typeof LABEL_ORIGINS)[number];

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

/** Joins speech and its labels, hiding the names that the file carries so that no model can read them. */
export function withLabels(speech: Speech, labels: Labels, title: string, origin: LabelOrigin): LabelledDocument {
  const { source, lang, film, asides } = speech;
  const sentences = speech.sentences.map((sentence) => ({
    ...sentence,
    speaker: null,
    opener: sentence.opener === 'label' ? null : sentence.opener,
  }));
  return { title, origin, source, lang, film, asides, sentences, speakers: labels.speakers, newTurn: labels.newTurn };
}

/** The labels that a file's own names give. Names can show a change of speaker, but not a speaker's next speech. */
export function labelsFromNames({ sentences }: Speech): Labels {
  const speakers = sentences.map((sentence) => sentence.speaker);
  const newTurn = speakers.map((name, i) => {
    const before = speakers[i - 1];
    return name && before ? name.toLowerCase() !== before.toLowerCase() : null;
  });
  return { speakers, newTurn };
}

export const noLabels = ({ sentences }: Speech): Labels => ({
  speakers: sentences.map(() => null),
  newTurn: sentences.map(() => null),
});
