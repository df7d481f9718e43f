// Strict F1 of `align` on the SEAS gold alignments, from the raw SRT files. A link is right if both its texts are a gold pair's.
//   node bench/subtitle-alignment.mjs DATA
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lettersOf } from '../dist/align/letters.js';
import { align } from '../dist/src/index.js';
import { readArguments } from './helpers/arguments.mjs';
import { precisionRecallF1, table } from './helpers/report.mjs';

const [data] = readArguments(['DATA']);
const seas = join(data, 'reference/align/seas');
const subtitleIn = (folder) =>
  join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.srt')),
  );
const key = (texts) => texts.map(lettersOf).join('|');

const row = table('languages', 'gold pairs', 'precision', 'recall', 'F1');
for (const language of ['ger', 'spa']) {
  let [right, said, gold] = [0, 0, 0];
  for (const title of readdirSync(seas).map((name) => join(seas, name))) {
    const goldFile = join(title, `eng-${language}-gold.txt`);
    if (!existsSync(goldFile)) continue;
    const pairs = readFileSync(goldFile, 'utf8')
      .trim()
      .split(/\n\s*\n/)
      .map((pair) => key(pair.split('\n')));
    gold += pairs.length;
    const { a, b, links } = await align(subtitleIn(join(title, 'eng')), subtitleIn(join(title, language)));
    for (const link of links.filter((link) => link.aEnd > link.a && link.bEnd > link.b)) {
      said++;
      const at = pairs.indexOf(
        key([a.sentences.slice(link.a, link.aEnd).join(''), b.sentences.slice(link.b, link.bEnd).join('')]),
      );
      if (at >= 0) right += pairs.splice(at, 1).length;
    }
  }
  row(`eng-${language}`, gold, ...precisionRecallF1(right, said, gold).map((share) => share.toFixed(3)));
}
