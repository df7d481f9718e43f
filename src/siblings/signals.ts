// What one sibling shows of each boundary, as the inputs of the fitted combination.
import { isMatched } from '../../align/bead.js';
import type { Link } from '../../align/subtitles.js';
import { logit } from '../../classifiers/logistic.js';
import type { Sentence, Speech } from '../../corpora/document.js';
import type { AlignedSibling } from './open.js';

/** A subtitle and its classifier's probabilities. */
export interface Predicted {
  speech: Speech;
  probabilities: Float32Array;
}

export type Witness = AlignedSibling & Predicted;

/** For each sentence, the signals of its boundary with the one before. Null where the sibling has neither sentence. */
export type Signals = (number[] | null)[];

/** Where one of our boundaries lies among the links. */
interface Place {
  before: Link;
  after: Link;
  /** The sibling's boundaries that stand for it. `first` is past `last` if the sibling makes one sentence of the two. */
  first: number;
  last: number;
}

/** A boundary that both subtitles have: its index in each. */
type Shared = readonly [number, number];

/** Where log-odds and link scores are cut off, and the `fit` of two files with the same times. */
const SUREST = { odds: 6, link: 8, fit: 0.85 };

const scaled = (value: number, limit: number): number => Math.max(-1, Math.min(1, value / limit));
const oddsAt = ({ probabilities }: Predicted, i: number): number =>
  i > 0 && i < probabilities.length ? 3 * scaled(logit(probabilities[i]), SUREST.odds) : 0;
const hasInnerDash = ({ opener, startsCue }: Sentence): boolean => opener === 'dash' && !startsCue;

/** The mean of `values`, drawn towards `usual` while they are few. */
const meanNear = (usual: number, values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 10 * usual) / (values.length + 10);

function placesOf(links: readonly Link[], length: number): (Place | null)[] {
  const linkOf = new Array<Link>(length);
  for (const link of links) linkOf.fill(link, link.a, link.aEnd);
  return linkOf.map((after, i) => {
    const before = linkOf[i - 1];
    if (!before || !(isMatched(before) || isMatched(after))) return null;
    const inside = before === after;
    return { before, after, first: inside ? after.b + 1 : before.bEnd, last: inside ? after.bEnd - 1 : after.b };
  });
}

function boundarySignals(subtitle: Predicted, i: number): number[] {
  const { sentences } = subtitle.speech;
  const [before, after] = [sentences[i - 1], sentences[i]];
  if (!before || !after) return [0, 0, 0, 0, 0, 0];
  const pause = before.end !== null && after.start !== null ? Math.max(0, after.start - before.end) : 0;
  return [
    oddsAt(subtitle, i),
    Number(after.opener === 'dash'),
    Number(hasInnerDash(after)),
    Number(after.startsCue),
    Number(after.startsLine),
    Math.min(2, Math.log1p(pause)),
  ];
}

const linkSignals = (link: Link): number[] => [
  Number(isMatched(link)),
  isMatched(link) ? 2 * scaled(link.score, SUREST.link) : 0,
  link.overlap,
  Number(link.aEnd - link.a > 1),
  Number(link.bEnd - link.b > 1),
];

/** How well a subtitle marks the turns inside its cues, by its own habit and by what the other shows of them. */
function markingSignals(subtitle: Predicted, other: Predicted, shared: readonly Shared[]): number[] {
  const { sentences } = subtitle.speech;
  const inner = sentences.filter(({ startsCue }) => !startsCue);
  const dashedThere = shared.filter(([, j]) => hasInnerDash(other.speech.sentences[j]));
  const unmarkedHere = shared.filter(([i]) => !sentences[i].startsCue && !sentences[i].opener);
  const missed = dashedThere.map(([i]) => 1 - subtitle.probabilities[i]);
  const hidden = unmarkedHere.map(([, j]) => other.probabilities[j]);
  return [
    inner.filter(hasInnerDash).length / (inner.length + 1),
    4 * meanNear(0.05, missed),
    4 * meanNear(0.1, hidden),
  ];
}

/** How much the two files differ, and which is the more reliable. The factors bring each signal to about 1. */
function fileSignals(own: Predicted, sibling: Witness, places: readonly (Place | null)[]): number[] {
  const shared = places.flatMap((place, i): Shared[] =>
    place && place.first === place.last && sibling.speech.sentences[place.last] ? [[i, place.last]] : [],
  );
  const mirrored = shared.map(([i, j]): Shared => [j, i]);
  const differences = shared.map(([i, j]) => Math.abs(own.probabilities[i] - sibling.probabilities[j]));
  const shareWhere = (test: (place: Place) => boolean) =>
    places.filter((place) => place && test(place)).length / places.length;
  return [
    sibling.fit,
    Number(own.speech.lang === sibling.speech.lang),
    5 * meanNear(0.1, differences),
    5 * shareWhere(({ first, last }) => first > last),
    5 * shareWhere(({ first, last }) => first < last),
    ...markingSignals(own, sibling, shared),
    ...markingSignals(sibling, own, mirrored),
  ];
}

export function siblingSignals(own: Predicted, sibling: Witness): Signals {
  const places = placesOf(sibling.links, own.speech.sentences.length);
  const ofFiles = fileSignals(own, sibling, places);
  return places.map((place, i) => {
    if (!place) return null;
    const { before, after, first, last } = place;
    const merged = first > last;
    const sameWords = [i - 1, i].every(
      (at, n) => own.speech.sentences[at].text === sibling.speech.sentences[last - 1 + n]?.text,
    );
    return [
      ...boundarySignals(own, i),
      ...boundarySignals(sibling, merged ? -1 : last),
      first < last ? oddsAt(sibling, first) : 0,
      Number(merged),
      Number(before === after && !merged),
      Number(first < last),
      Number(sameWords),
      ...linkSignals(before),
      ...linkSignals(after),
      ...ofFiles,
    ];
  });
}

/** The signals of a sibling that only repeats the subtitle, and so has nothing to add. */
export function echoSignals(own: Predicted): Signals {
  const links = own.speech.sentences.map(
    (_, i): Link => ({ a: i, aEnd: i + 1, b: i, bEnd: i + 1, score: SUREST.link, overlap: 1 }),
  );
  return siblingSignals(own, { ...own, links, fit: SUREST.fit });
}
