import type { LabelledDocument } from '../../corpora/labelled.js';
import { encoderInputs, INPUT_GROUPS, INPUT_SCALE } from '../../features/encoder-inputs.js';

// The examples that training/turns reads: JSON Lines, a header and then a line for each document.

export const EXAMPLES_HEADER = `${JSON.stringify({ groups: INPUT_GROUPS, scale: INPUT_SCALE })}\n`;

export function formatEncoderExample(document: LabelledDocument): string {
  const { source, lang, origin, newTurn, speakers } = document;
  const { texts, columns } = encoderInputs(document);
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
