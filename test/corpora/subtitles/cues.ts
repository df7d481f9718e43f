import * as assert from 'uvu/assert';
import { MARK } from '../../../corpora/document.js';
import { InputError, readSubtitles } from '../../../src/index.js';

const SHOWN = { [MARK.italicOn]: '‹', [MARK.italicOff]: '›', [MARK.voice]: '@', [MARK.sentence]: '§' };

export const read = (text, source = 'sample') => readSubtitles({ text, source });

/** Cues as `[start, end, text, ...voices]`, with ‹italics›, @ for a voice and § for a sentence. */
export const rows = ({ cues }) =>
  cues.map(({ start, end, text, voices = [] }) => [
    start,
    end,
    [...text].map((c) => SHOWN[c] ?? c).join(''),
    ...voices,
  ]);

export const rowsOf = async (text) => rows(await read(text));
export const textsOf = async (text) => (await rowsOf(text)).map((row) => row[2]);

export async function assertInputError(promise, message) {
  const error = await promise.then(
    () => null,
    (thrown) => thrown,
  );
  assert.instance(error, InputError, `expected a refusal like ${message}, got ${error}`);
  assert.match(error.message, message);
  assert.not.match(error.message, '\n');
}
