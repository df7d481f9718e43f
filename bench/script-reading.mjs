// Reads every script in the data, and counts the words that come out. Subtitles show which words were spoken.
//   node bench/script-reading.mjs DATA [--every N] [--each]
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeHTML } from 'entities';
import { globSync } from 'tinyglobby';
import { InputError, readDocument, readScript } from '../dist/src/index.js';
import { readText } from '../dist/src/io/input.js';
import { readArguments } from './helpers/arguments.mjs';
import { percent, sum, table } from './helpers/report.mjs';

const SETS = {
  'titles, text': ['titles/**/script.txt'],
  'titles, web pages': ['titles/**/script.html'],
  reference: [
    'reference/formats/screenplays/**/*.{fountain,fdx,pdf,html}',
    'reference/formats/screenplays/{mica/scripts,imsdb-html-residue,transcripts/office}/*',
  ],
};
const PHRASE = 5;
const [data, { every = 1, each }] = readArguments(['DATA'], { every: { type: 'string' }, each: { type: 'boolean' } });

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function phrasesOf(texts) {
  const phrases = new Set();
  for (const words of texts.map(wordsOf))
    for (let i = PHRASE; i <= words.length; i++) phrases.add(words.slice(i - PHRASE, i).join(' '));
  return phrases;
}

/** The file's text with its tags cut out by patterns, so that the count owes nothing to the readers. */
async function rawText(path) {
  const { text } = await readText(path);
  return decodeHTML(text.replace(/<(script|style)\b[\s\S]*?<\/\1>|<\/?[a-z!?][^<>]*>/gi, ' '));
}

const elementText = ({ speaker = '', extensions = [], text, parentheticals = [] }) =>
  [speaker, ...extensions, text, ...parentheticals.map((remark) => remark.text)].join(' ');

async function measure(path) {
  const { scenes } = await readScript(path);
  if (path.endsWith('.pdf')) return {};
  const elements = scenes.flatMap((scene) => scene.elements);
  const raw = await rawText(path);
  const read = [...scenes.map(({ heading }) => heading ?? ''), ...elements.map(elementText)].join(' ');
  const counts = { words: wordsOf(raw).length, kept: wordsOf(read).length };
  const subtitle = join(dirname(path), 'en.srt');
  if (!existsSync(subtitle)) return counts;

  const { sentences } = await readDocument(subtitle, { lang: 'en' });
  const said = phrasesOf(sentences.map(({ text }) => text));
  const spoken = [...phrasesOf([raw])].filter((phrase) => said.has(phrase));
  const speech = phrasesOf([elements.flatMap(({ kind, text }) => (kind === 'speech' ? text : [])).join(' ')]);
  const anywhere = phrasesOf([read]);
  const missed = spoken.filter((phrase) => !speech.has(phrase));
  const lost = missed.filter((phrase) => !anywhere.has(phrase));
  return { ...counts, spoken: spoken.length, missed: missed.length, lost: lost.length };
}

const results = [];
for (const [set, patterns] of Object.entries(SETS)) {
  for (const file of globSync(patterns, { cwd: data })
    .sort()
    .filter((_, i) => i % every === 0)) {
    const result = await measure(join(data, file)).catch((error) => {
      if (error instanceof InputError) return { refusal: error.reason };
      throw error;
    });
    results.push({ set, ...result });
    if (each || result.refusal) console.error(file, JSON.stringify(result));
  }
}

const row = table(
  'scripts',
  'read',
  'refused',
  'words',
  'kept %',
  'spoken phrases',
  'in speeches %',
  'in action or remarks %',
  'nowhere %',
);
for (const set of Object.keys(SETS)) {
  const own = results.filter((result) => result.set === set);
  const [words, kept, spoken, missed, lost] = ['words', 'kept', 'spoken', 'missed', 'lost'].map((key) =>
    sum(own, (result) => result[key] ?? 0),
  );
  const refused = own.filter(({ refusal }) => refusal).length;
  const shares = [spoken - missed, missed - lost, lost].map((part) => (spoken ? percent(part / spoken, 3) : ''));
  row(set, own.length - refused, refused, words, percent(kept / words), spoken, ...shares);
}
