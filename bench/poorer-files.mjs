// Turn accuracy on a labelled corpus when its files lack something: case, dashes, punctuation, times or a known language.
//   node bench/poorer-files.mjs CORPUS [--model MODEL]
import { countPairs } from '../dist/align/own-names.js';
import { degrade } from '../dist/classifiers/linear/augment.js';
import { NEUTRAL } from '../dist/features/extractor.js';
import { readLabelled } from '../dist/src/index.js';
import { predictTurns } from '../dist/src/segment.js';
import { readArguments } from './helpers/arguments.mjs';
import { percent, sum, table } from './helpers/report.mjs';

const [corpus, { model }] = readArguments(['CORPUS'], { model: { type: 'string' } });
const documents = [];
for await (const document of readLabelled(corpus)) documents.push(document);

const VERSIONS = {
  'as they are': (speech) => speech,
  'all capitals': (speech) => degrade(speech, 'capitals'),
  'no line breaks or italics': (speech) => degrade(speech, 'noLineBreaks'),
  'no dashes': (speech) => degrade(speech, 'noDashes'),
  'no punctuation': (speech) => degrade(speech, 'noPunctuation'),
  'untimed, with no dashes': (speech) => degrade(degrade(speech, 'untimed'), 'noDashes'),
  'language unknown': (speech) => ({ ...speech, lang: NEUTRAL }),
};

async function accuracy(change, model) {
  let right = 0;
  for (const document of documents) {
    const { probabilities } = await predictTurns(change(document), { model });
    right += document.newTurn.filter((label, i) => label === probabilities[i] >= 0.5).length;
  }
  return percent(right / sum(documents, countPairs));
}

const row = table('files', 'model %', 'baseline %');
for (const [name, change] of Object.entries(VERSIONS))
  row(name, await accuracy(change, model), await accuracy(change, 'baseline'));
