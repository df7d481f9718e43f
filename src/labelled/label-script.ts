import { InputError } from '../../corpora/errors.js';
import type { LabelledDocument } from '../../corpora/labelled.js';
import { chooseLanguage } from '../../corpora/languages/detect.js';
import { speechesOf } from '../../corpora/script.js';
import { findParseFault } from '../../corpora/scripts/parse-faults.js';
import { scriptToLabelled } from '../../corpora/scripts/to-labelled.js';
import type { Input, ReadOptions } from '../io/input.js';
import { readScript } from '../io/read-script.js';

/** A script with no subtitles as untimed training data. One that parses badly is an `InputError`. */
export async function labelScript(input: Input, title: string, options: ReadOptions = {}): Promise<LabelledDocument> {
  const script = await readScript(input, options);
  const document = scriptToLabelled(script, await chooseLanguage(speechesOf(script), options.lang), title);
  const fault = findParseFault(document);
  if (fault) throw new InputError(script.source, `left out, since ${fault}`);
  return document;
}
