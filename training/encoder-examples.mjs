// Writes the examples that the encoder trains on.
//   node training/encoder-examples.mjs OUT CORPUS...
// Each half of the titles gets its linear answers from a stand-in that learnt the other half.
import { crc32 } from 'node:zlib';
import { countPairs } from '../dist/align/own-names.js';
import { EXAMPLES_HEADER, formatEncoderExample } from '../dist/classifiers/encoder/examples.js';
import { augment } from '../dist/classifiers/linear/augment.js';
import { seededRandom } from '../dist/classifiers/random.js';
import { writeOutput } from '../dist/src/io/output.js';
import { isPatchy } from '../dist/src/labelled/inputs.js';
import { loadClassifier } from '../dist/src/models.js';
import { documentsOf, trainStandIn } from './stand-in.mjs';

const [out, ...corpora] = process.argv.slice(2);
if (corpora.length === 0) {
  console.error('usage: node training/encoder-examples.mjs OUT CORPUS...');
  process.exit(2);
}

async function* examples() {
  const random = seededRandom(1);
  yield EXAMPLES_HEADER;
  for (const half of [0, 1]) {
    const standIn = await trainStandIn(corpora, (title) => crc32(title) % 2 !== half);
    for await (const whole of documentsOf(corpora, (title) => crc32(title) % 2 === half)) {
      if (countPairs(whole) === 0 || isPatchy(whole)) continue;
      const document = { ...whole, ...augment(whole, random) };
      yield formatEncoderExample(document, (await loadClassifier(standIn, document.lang)).predict(document));
    }
  }
}

await writeOutput(examples(), { out, inputs: corpora });
