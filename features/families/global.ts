import type { Context } from '../context.js';
import { secondsBetween } from '../cues.js';
import { category, ofBoth, quantity, Scale } from '../feature.js';

export const name = category(
  'sentence',
  'character name',
  ['none', 'mentioned', 'called first', 'called later'],
  ({ wordings }, i) => {
    const { hasName, addressee, words } = wordings[i];
    if (addressee === null) return hasName ? 1 : 0;
    return addressee === words[0] ? 2 : 3;
  },
);

const GENRES = ['unknown', 'documentary', 'animation', 'comedy', 'action', 'horror', 'crime', 'romance', 'drama'];

const genre = category('file', 'genre', GENRES, ({ speech }) => {
  const own = speech.film?.genre?.map((genre) => genre.toLowerCase()) ?? [];
  const first = GENRES.findIndex((genre) => own.includes(genre));
  return Math.max(0, first);
});

const minutes = ({ sentences }: Context): number =>
  secondsBetween(sentences[0].start, sentences[sentences.length - 1].end) / 60;

const sentenceDensity = quantity(
  'file',
  'sentences a minute',
  new Scale([10, 15, 20]),
  (context) => context.sentences.length / minutes(context),
);

const wordDensity = quantity(
  'file',
  'words a minute',
  new Scale([60, 100, 140]),
  (context) => context.style.wordCount / minutes(context),
);

const position = quantity(
  'boundary',
  'position in the file',
  new Scale([0.02, 0.1, 0.9, 0.98]),
  ({ sentences }, i) => i / sentences.length,
);

export const global = [...ofBoth(name), genre, sentenceDensity, wordDensity, position];
