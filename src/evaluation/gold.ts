import { lettersOf, placeLetters } from '../../align/letters.js';
import type { Speech } from '../../corpora/document.js';
import { InputError } from '../../corpora/errors.js';
import type { Labels } from '../../corpora/labelled.js';
import { sumOf } from '../../corpora/numbers.js';

/** Two labelled sentences. A system says `new` if it starts a turn at any of our sentences `first` to `last`. */
export interface GoldPair {
  isNew: boolean;
  /** Null if the text was not found. `first` is past `last` where we make one sentence of the two. */
  place: { first: number; last: number } | null;
  /** The baseline's answer on the gold file's own sentences, where it gives one. */
  baseline?: boolean;
}

export const pairsOfLabels = ({ newTurn }: Labels): GoldPair[] =>
  newTurn.flatMap((isNew, i) => (isNew === null || i === 0 ? [] : { isNew, place: { first: i, last: i } }));

/** Each pair's probability of a new turn, from each sentence's. NaN where the pair is lost. */
export function probabilitiesOfPairs(pairs: readonly GoldPair[], ofSentences: Float32Array): Float32Array {
  return Float32Array.from(pairs, ({ place }) =>
    place ? ofSentences.subarray(place.first, place.last + 1).reduce((most, p) => Math.max(most, p), 0) : Number.NaN,
  );
}

/** The pairs of a `.gold.tsv` file (label, baseline, speaker, text), placed in `speech` by their letters. */
export function pairsOfGoldFile(tsv: string, source: string, speech: Speech): GoldPair[] {
  const rows = parseGold(tsv, source);
  const ours = speech.sentences.map(({ text }) => lettersOf(text));
  const sentenceAt = new Int32Array(sumOf(ours, ({ length }) => length));
  for (let i = 0, at = 0; i < ours.length; at += ours[i++].length) sentenceAt.fill(i, at, at + ours[i].length);
  const places = placeLetters(rows.map(({ letters }) => letters).join(''), ours.join(''));

  let at = 0;
  const extents = rows.map(({ letters }) => {
    const found = places.subarray(at, at + letters.length).filter((place) => place >= 0);
    at += letters.length;
    if (found.length === 0 || found.length < letters.length / 2) return null;
    // The outermost letters may have matched by accident.
    const inset = found.length > 5 ? 2 : 0;
    return { first: sentenceAt[found[inset]], last: sentenceAt[found[found.length - 1 - inset]] };
  });
  return rows.flatMap(({ label, baseline }, i) => {
    if (label === '?') return [];
    const [before, after] = [extents[i - 1], extents[i]];
    const place = before && after ? { first: before.last + 1, last: after.first } : null;
    return { isNew: label === 'new', place, baseline: baseline === 'new' };
  });
}

/** Case and a spreadsheet's quotes mean nothing in any column, since texts are matched by their letters. */
const cellsOf = (line: string): string[] =>
  line.split('\t').map((cell) => cell.replaceAll('"', '').trim().toLowerCase());

function parseGold(tsv: string, source: string): { label: string; baseline: string; letters: string }[] {
  const [header, ...rows] = tsv.split(/\r\n?|\n/).map(cellsOf);
  const columns = ['label', 'baseline', 'text'].map((name) => header.indexOf(name));
  if (columns.includes(-1))
    throw new InputError(source, 'expected the columns label, baseline and text, divided by tabs', 1);
  return rows.flatMap((cells, i) => {
    if (cells.every((cell) => cell === '')) return [];
    const [label, baseline, text = ''] = columns.map((column) => cells[column]);
    if (!/^(?:new|same|\?)$/.test(label) || !/^(?:new|same)$/.test(baseline))
      throw new InputError(source, 'expected new, same or ? as the label, and new or same as the baseline', i + 2);
    if (text === '') throw new InputError(source, 'the row has no text', i + 2);
    return { label, baseline, letters: lettersOf(text) };
  });
}
