// Refits models/KIND-siblings.json, the weights of sibling subtitles beside one kind of classifier.
//   node training/siblings.mjs linear|encoder CORPUS...
// A model is too sure of the titles that it has learnt, so the weights are fitted on others.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { groupBy } from '../dist/corpora/group-by.js';
import { train, writeLabelled } from '../dist/src/index.js';
import { readLabelledInputs } from '../dist/src/labelled/inputs.js';
import { fitSiblingWeights } from '../dist/src/siblings/fit.js';
import { formatSiblingWeights, siblingWeightsFile } from '../dist/src/siblings/weights.js';

/** By the ends of their names. The encoder's recipe leaves its titles out; the shipped linear model has seen all. */
const FITTED_ON = { linear: /7$/, encoder: /07$/ };
const STAND_IN_LEARNS = /[25]$/;
const MOST_SUBTITLES = 5;

const [kind, ...corpora] = process.argv.slice(2);
if (!FITTED_ON[kind] || corpora.length === 0) {
  console.error('usage: node training/siblings.mjs linear|encoder CORPUS...');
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

const folder = await mkdtemp(join(tmpdir(), 'subturn-'));
try {
  const model = kind === 'linear' ? await trainStandIn(folder) : kind;
  const weights = await fitSiblingWeights(await titlesNamed(FITTED_ON[kind]), model);
  await writeFile(siblingWeightsFile(kind), formatSiblingWeights(weights));
} finally {
  await rm(folder, { recursive: true });
}
