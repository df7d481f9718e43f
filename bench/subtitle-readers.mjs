// Reads every subtitle in the data, counts the refusals, and checks by a crude count of words that none are lost.
// usage: node bench/subtitle-readers.mjs DATA [--list]    (--list names the refused files and those that lose most)
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { toDocument } from '../dist/corpora/sentences/index.js';
import { InputError, readSubtitles } from '../dist/src/index.js';
import { readArguments } from './helpers/arguments.mjs';
import { percent, sum, table } from './helpers/report.mjs';

const SUBTITLE = /\.(?:srt|vtt|ass|ssa|ttml|dfxp|sbv|sub|xml|smi|sami|lrc)(?:\.gz)?$|whisper.*\.json$/;
const NOTABLE_LOSS = 0.02;
const [data, { list }] = readArguments(['DATA'], { list: { type: 'boolean' } });

const withoutTags = (text) => text.replace(/<[^<>]*>|&lt;.{1,4}&gt;|\{[^{}]*\}|&#?\w+;|\\[Nnh]|\[br\]/g, ' ');
const timesOut = (text) => text.replace(/^.*-->.*$/gm, '');
/** The text of a file, found without the readers. It errs towards too much. */
const CRUDE = {
  srt: timesOut,
  vtt: (text) => timesOut(text.slice(text.indexOf('-->'))),
  ass: (text) =>
    [...text.matchAll(/^Dialogue:(?:[^,]*,){9}(.*)/gm)].map((match) => match[1].replace(/\\p[1-9].*/, '}')).join('\n'),
  opus: (text) => text.replace(/<meta>.*|<text>.*?<\/text>/gs, ''),
  ttml: (text) => text.replace(/<(?:\w+:)?head.*head>/s, ''),
  whisper: (text) =>
    JSON.parse(text)
      .segments.map((segment) => segment.text)
      .join(' '),
};

/** Chinese and Japanese count by the character. */
const wordsOf = (text) => text.replaceAll('ـ', '').match(/[\u3040-\u9fff]|[^\P{L}\u3040-\u9fff]+/gu) ?? [];

/** The words of `before` that `after` lacks, repeats included. */
function missing(before, after) {
  const left = new Map();
  for (const word of after) left.set(word, (left.get(word) ?? 0) + 1);
  return before.filter((word) => left.set(word, (left.get(word) ?? 0) - 1).get(word) < 0);
}

async function check(path) {
  const subtitles = await readSubtitles(path);
  const { format, original, cues } = subtitles;
  const { sentences, asides } = await toDocument(subtitles);
  const inFile = wordsOf(withoutTags(CRUDE[format]?.(original) ?? original));
  const inCues = wordsOf(cues.map(({ text }) => text).join(' '));
  const kept = wordsOf([...sentences, ...asides].map(({ text, speaker }) => `${speaker ?? ''} ${text}`).join(' '));
  const losses = [missing(inFile, inCues), missing(inCues, kept)];
  const notable = losses.map((lost) => lost.length > NOTABLE_LOSS * inFile.length);
  for (const [i, lost] of losses.entries()) {
    const sample = lost.slice(lost.length / 2).slice(0, 16);
    if (list && notable[i])
      console.log(['reader', 'sentences'][i], percent(lost.length / inFile.length), path, ...sample);
  }
  // The other side of a bilingual file is left out on purpose.
  const kind = /zh-en\.\w+$/.test(path) ? `${format}, bilingual` : format;
  return { kind, words: inFile.length, lost: losses.map((lost) => lost.length), notable: notable.includes(true) };
}

const [results, refusals] = [[], []];
for (const folder of ['titles', 'opus', 'reference'].map((name) => join(data, name))) {
  for (const name of readdirSync(folder, { recursive: true }).sort()) {
    if (!SUBTITLE.test(name)) continue;
    try {
      results.push(await check(join(folder, name)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (list) console.log('refused', error.message);
      refusals.push(error.reason);
    }
  }
}

const row = table('format', 'files', 'words', 'not in cues %', 'then not in sentences %', 'files that lose over 2%');
for (const kind of new Set(results.map((result) => result.kind))) {
  const own = results.filter((result) => result.kind === kind);
  const words = sum(own, (result) => result.words);
  const shares = [0, 1].map((i) => percent(sum(own, ({ lost }) => lost[i]) / words, 2));
  row(kind, own.length, words, ...shares, own.filter(({ notable }) => notable).length);
}
const causeRow = table('refused because', 'files');
for (const cause of new Set(refusals)) causeRow(cause, refusals.filter((reason) => reason === cause).length);
