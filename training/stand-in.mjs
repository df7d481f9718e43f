// A model is too sure of the titles that it has learnt. Whatever is fitted on its answers needs a stand-in that has not.
import { join } from 'node:path';
import { scratchFolder } from '../bench/helpers/measure.mjs';
import { MARKED_LANGUAGES } from '../dist/features/text/markers.js';
import { train, writeLabelled } from '../dist/src/index.js';
import { readLabelledInputs } from '../dist/src/labelled/inputs.js';

/** Streams the documents of the corpora whose title is `chosen`, but for those that a model labelled. */
export async function* documentsOf(corpora, chosen) {
  for await (const document of readLabelledInputs(corpora))
    if (document.origin !== 'model' && chosen(document.title)) yield document;
}

/** Trains a linear model on the `chosen` titles, and gives its path. */
export async function trainStandIn(corpora, chosen) {
  const folder = scratchFolder();
  const [corpus, out] = [join(folder, 'corpus.jsonl'), join(folder, 'stand-in.model')];
  await writeLabelled(documentsOf(corpora, chosen), { out: corpus });
  await train([corpus], { out, holdout: 0, languages: MARKED_LANGUAGES });
  return out;
}
