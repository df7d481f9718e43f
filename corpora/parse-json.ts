import { InputError } from './errors.js';
import { exceeds, LIMITS } from './limits.js';

/** JSON as speech tools write it. */
export function parseJson(json: string, source: string): unknown {
  if (['[', '{'].some((bracket) => exceeds(json, bracket, LIMITS.jsonBrackets))) {
    throw new InputError(source, `more than the limit of ${LIMITS.jsonBrackets} JSON arrays or objects`);
  }
  try {
    // Python writes NaN for the score or the time of a word that it could not align.
    return JSON.parse(json.replace(/(?<=[^\\]": ?)(?:NaN|-?Infinity)(?=\s*[,}])/g, 'null'));
  } catch (error) {
    if (/^\{.*\}\r?\n\{/.test(json))
      throw new InputError(source, 'holds JSON lines, such as turn records, of a kind that this command does not read');
    throw new InputError(source, `damaged or truncated JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}
