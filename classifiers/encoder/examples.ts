import type { LabelledDocument } from '../../corpora/labelled.js';
import { encoderInputs, INPUT_NAMES, INPUT_SCALE } from '../../features/encoder-inputs.js';
import { logit } from '../logistic.js';

// The examples that training/turns reads: JSON Lines, a header and then a line for each document.

export const EXAMPLES_HEADER = `${JSON.stringify({ inputs: INPUT_NAMES, scale: INPUT_SCALE })}\n`;

/** `linear` holds the linear model's probabilities. */
export function formatEncoderExample(document: LabelledDocument, linear: Float32Array): string {
  const { source, lang, origin, newTurn, speakers } = document;
  const { texts, columns } = encoderInputs(document, linear.map(logit));
  const cast = new Map([...new Set(speakers)].map((name, i) => [name, i + 1]));
  const example = {
    source,
    lang,
    origin,
    texts,
    inputs: btoa(Array.from(new Uint8Array(columns.buffer), (byte) => String.fromCharCode(byte)).join('')),
    newTurn: newTurn.map((label) => (label === null ? '?' : Number(label))).join(''),
    speakers: speakers.map((name) => (name === null ? 0 : cast.get(name))),
  };
  return `${JSON.stringify(example)}\n`;
}
