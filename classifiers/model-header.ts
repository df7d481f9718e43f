import { InputError } from '../corpora/errors.js';

/** What the JSON of every model file opens with. */
export interface ModelHeader {
  format: string;
  version: number;
  /** A fingerprint of the features that the weights belong to. */
  features: number;
}

/** Parses a model's JSON, and refuses one that is not as `expected`. `isSound` checks the model's own fields. */
export function parseModelJson<Stored extends ModelHeader>(
  json: string,
  source: string,
  expected: ModelHeader & { kind: string },
  isSound: (stored: Stored) => boolean,
): Stored {
  const refuse = (reason: string) => new InputError(source, reason);
  if (!json.startsWith(`{"format":"${expected.format}"`)) throw refuse(`not a ${expected.kind} model of subturn`);
  let stored: Stored;
  try {
    stored = JSON.parse(json);
  } catch {
    throw refuse('damaged model: not whole JSON');
  }
  if (stored.version > expected.version) throw refuse(`model format ${stored.version} needs a newer subturn`);
  if (stored.version !== expected.version || !isSound(stored))
    throw refuse('damaged model: a part is missing or malformed');
  if (stored.features !== expected.features)
    throw refuse('the model was trained on the features of another version of subturn: train it again');
  return stored;
}
