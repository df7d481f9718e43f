// The entry for browsers and other hosts with no file system: text in, turns out.
import { baseline } from '../classifiers/baseline.js';
import { LinearClassifier } from '../classifiers/linear/classifier.js';
import type { LinearModel } from '../classifiers/linear/model.js';
import type { Dialogue } from '../corpora/dialogue.js';
import { InputError } from '../corpora/errors.js';
import { LIMITS, TOO_LARGE } from '../corpora/limits.js';
import { toDocument } from '../corpora/sentences/index.js';
import { parseSubtitles } from '../corpora/subtitles/index.js';
import { toDialogue } from './dialogue.js';

export { parseLinearModel } from '../classifiers/linear/model-file.js';
export type { Turn } from '../corpora/dialogue.js';
export type { Dialogue, LinearModel };
export { InputError };

export interface TextOptions {
  /** From `parseLinearModel`, or the paper's rule. */
  model: LinearModel | 'baseline';
  /** An ISO 639-1 code. Detected when absent. */
  lang?: string;
  /** Names the text in results and messages. */
  source?: string;
}

/**
 * Turns the text of a subtitle file, in any format, into dialogue.
 *
 * @example
 * const model = parseLinearModel(new Uint8Array(await (await fetch('linear.model')).arrayBuffer()));
 * const { turns } = await segmentText(srt, { model });
 */
export async function segmentText(text: string, { model, lang, source = 'input' }: TextOptions): Promise<Dialogue> {
  if (text.length > LIMITS.fileBytes) throw new InputError(source, TOO_LARGE);
  const document = await toDocument(parseSubtitles(text, source), { lang });
  const classifier = model === 'baseline' ? baseline : new LinearClassifier(model, document.lang);
  return toDialogue(document, { model: classifier.name, probabilities: await classifier.predict(document) });
}
