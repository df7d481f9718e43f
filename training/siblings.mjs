// Refits models/siblings.json, the weights of sibling subtitles.
//   node training/siblings.mjs CORPUS...
// A model is too sure of the titles that it has learnt, so the weights are fitted on others.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '../bench/helpers/measure.mjs';
import { groupBy } from '../dist/corpora/group-by.js';
import { train, writeLabelled } from '../dist/src/index.js';
import { readLabelledInputs } from '../dist/src/labelled/inputs.js';
import { fitSiblingWeights } from '../dist/src/siblings/fit.js';
import { formatSiblingWeights, SIBLING_WEIGHTS } from '../dist/src/siblings/weights.js';

/** By the ends of their names. The shipped model has seen all, so a stand-in is trained on others. */
const FITTED_ON = /7$/;
const STAND_IN_LEARNS = /[25]$/;
const MOST_SUBTITLES = 5;

const corpora = process.argv.slice(2);
if (corpora.length === 0) {
  console.error('usage: node training/siblings.mjs CORPUS...');
  process.exit(2);
}

async function* documentsNamed(pattern) {
  for await (const document of readLabelledInputs(corpora))
    if (document.origin !== 'model' && pattern.test(document.title)) yield document;
}

async function titlesNamed(pattern) {
  const documents = [];
  for await (const document of documentsNamed(pattern)) documents.push(document);
  const titles = [...groupBy(documents, ({ title }) => title).values()];
  return titles.filter(({ length }) => length > 1).map((subtitles) => subtitles.slice(0, MOST_SUBTITLES));
}

async function trainStandIn(folder) {
  const [corpus, out] = [join(folder, 'corpus.jsonl'), join(folder, 'stand-in.model')];
  await writeLabelled(documentsNamed(STAND_IN_LEARNS), { out: corpus });
  await train([corpus], { out, holdout: 0 });
  return out;
}

const weights = await fitSiblingWeights(await titlesNamed(FITTED_ON), await trainStandIn(scratchFolder()));
await writeFile(SIBLING_WEIGHTS, formatSiblingWeights(weights));
