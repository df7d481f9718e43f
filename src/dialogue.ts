import { nameClusters, withVoices } from '../classifiers/diarization/names.js';
import { markedBoundaries } from '../classifiers/file-marks.js';
import { buildTurns, type Dialogue } from '../corpora/dialogue.js';
import type { Document } from '../corpora/document.js';
import type { Labels } from '../corpora/labelled.js';

/** What the models make of a document. */
export interface Prediction extends Pick<Dialogue, 'model' | 'probabilities' | 'reasons'> {
  /** The voice of each sentence, where a diarization was used. */
  clusters?: (string | null)[];
}

/** Cuts the turns. The file's own marks, and then a script's labels, overrule the models. */
export function toDialogue(document: Document, prediction: Prediction, known?: Labels): Dialogue {
  const newTurn = markedBoundaries(document).map((mark, i) => mark ?? known?.newTurn[i] ?? null);
  const probabilities = prediction.probabilities.map((guess, i) => Number(newTurn[i] ?? guess));
  const speakers = document.sentences.map(({ speaker }, i) => known?.speakers[i] ?? speaker);
  const { model, reasons, clusters } = prediction;
  const named = buildTurns(document, probabilities, speakers);
  const turns = clusters ? withVoices(named, nameClusters(clusters, speakers)) : named;
  return { document, model, probabilities, reasons, turns, labels: { speakers, newTurn } };
}
