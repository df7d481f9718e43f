// What sibling subtitles add to the accuracy of a benchmark set, on the episodes that have them.
//   node bench/siblings.mjs DATA [--model MODEL] [--every N] [--sets fr,en-tv]
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { titleOfFile } from '../dist/src/evaluation/titles.js';
import { evaluate, readDocument } from '../dist/src/index.js';
import { alignSibling } from '../dist/src/siblings/open.js';
import { readArguments } from './helpers/arguments.mjs';
import { percent, table } from './helpers/report.mjs';

const text = { type: 'string' };
const [data, { model, every = 1, sets }] = readArguments(['DATA'], { model: text, every: text, sets: text });

/** A set, its language, and the files of each title that serve as siblings. */
const TRIALS = [
  ['fr', 'fr', ['en.srt']],
  ['en-tv', 'en', ['fr.srt']],
  ['en-tv', 'en', ['en.2.srt']],
  ['zh', 'zh', ['en.srt']],
  ['zh', 'zh', ['en.srt', 'fr.srt']],
  ['de', 'de', ['en.ass']],
  ['ar', 'ar', ['zh.unlabelled.ass']],
  ['cs', 'cs', ['en.ass']],
];

const inside = (folder) => readdirSync(folder).map((name) => join(folder, name));
const episodes = inside(join(data, 'titles/dev')).flatMap(inside);

const row = table('set', 'siblings', 'pairs', 'alone %', 'fitted gain', '95% interval', "the paper's gain");
for (const [set, lang, names] of TRIALS.filter(([set]) => sets?.split(',').includes(set) ?? true)) {
  const siblingsIn = (folder) => names.map((name) => join(folder, name));
  const subtitleOf = (folder) => join(data, 'benchmark', set, `${titleOfFile(join(folder, 'en.srt'))}.srt`);
  const folders = episodes
    .filter((folder) => [subtitleOf(folder), ...siblingsIn(folder)].every(existsSync))
    .filter((_, i) => i % every === 0);
  const measure = async (combine) => {
    const options = { lang, model, combine, with: folders.flatMap(siblingsIn) };
    return (await evaluate(folders.map(subtitleOf), options)).sets[0].rows;
  };
  const [[, alone, fitted], [, , paper]] = [await measure('fitted'), await measure('paper')];
  const interval = fitted.versus.interval.map((end) => percent(end)).join(' to ');
  const gains = [percent(fitted.versus.gain, 2), interval, percent(paper.versus.gain, 2)];
  row(set, names.join(', '), fitted.pairs, percent(alone.accuracy, 2), ...gains);
}

// The hardest strangers: the episode before of the same show.
const bilingual = episodes.filter((folder) => ['en.srt', 'fr.srt'].every((name) => existsSync(join(folder, name))));
const taken = { own: 0, other: 0, of: 0 };
for (let i = 0; i < bilingual.length; i += Number(every)) {
  const paths = [join(bilingual[i], 'en.srt'), join(bilingual[i], 'fr.srt'), join(bilingual.at(i - 1), 'fr.srt')];
  const [speech, own, other] = await Promise.all(paths.map((path) => readDocument(path)));
  taken.own += Number(alignSibling(speech, own) !== null);
  taken.other += Number(alignSibling(speech, other) !== null);
  taken.of++;
}
table('episodes', 'own fr.srt taken', "another episode's taken")(taken.of, taken.own, taken.other);
