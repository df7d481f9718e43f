// Refits models/siblings.json, the weights of sibling subtitles.
//   node training/siblings.mjs CORPUS...
import { writeFile } from 'node:fs/promises';
import { groupBy } from '../dist/corpora/group-by.js';
import { fitSiblingWeights } from '../dist/src/siblings/fit.js';
import { formatSiblingWeights, SIBLING_WEIGHTS } from '../dist/src/siblings/weights.js';
import { documentsOf, trainStandIn } from './stand-in.mjs';

/** By the ends of their names. */
const FITTED_ON = /7$/;
const STAND_IN_LEARNS = /[25]$/;
const MOST_SUBTITLES = 5;

const corpora = process.argv.slice(2);
if (corpora.length === 0) {
  console.error('usage: node training/siblings.mjs CORPUS...');
  process.exit(2);
}

const documents = [];
for await (const document of documentsOf(corpora, (title) => FITTED_ON.test(title))) documents.push(document);
const titles = [...groupBy(documents, ({ title }) => title).values()]
  .filter(({ length }) => length > 1)
  .map((subtitles) => subtitles.slice(0, MOST_SUBTITLES));

const standIn = await trainStandIn(corpora, (title) => STAND_IN_LEARNS.test(title));
await writeFile(SIBLING_WEIGHTS, formatSiblingWeights(await fitSiblingWeights(titles, standIn)));
