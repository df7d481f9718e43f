// Refits the weights of sibling subtitles beside the linear model or the encoder.
//   node training/siblings.mjs MODEL CORPUS...
import { writeFile } from 'node:fs/promises';
import { groupBy } from '../dist/corpora/group-by.js';
import { readLabelledInputs } from '../dist/src/labelled-inputs.js';
import { fitSiblingWeights } from '../dist/src/siblings/fit.js';
import { formatSiblingWeights, siblingWeightsFile } from '../dist/src/siblings/weights.js';

const [model, ...corpora] = process.argv.slice(2);
const documents = [];
for await (const document of readLabelledInputs(corpora)) if (document.title.endsWith('07')) documents.push(document);
const titles = [...groupBy(documents, ({ title }) => title).values()].map((title) => title.slice(0, 4));
await writeFile(siblingWeightsFile(model), formatSiblingWeights(await fitSiblingWeights(titles, model)));
