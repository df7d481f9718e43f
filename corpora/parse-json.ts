import { InputError } from './errors.js';

/** JSON as speech tools write it. */
export function parseJson(json: string, source: string): unknown {
  try {
    // Python writes NaN for the score or the time of a word that it could not align.
    return JSON.parse(json.replace(/(?<=[^\\]": ?)(?:NaN|-?Infinity)(?=\s*[,}])/g, 'null'));
  } catch (error) {
    throw new InputError(source, `damaged or truncated JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}
