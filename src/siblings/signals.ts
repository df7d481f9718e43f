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

const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));
const oddsAt = ({ probabilities }: Predicted, i: number): number =>
  i > 0 && i < probabilities.length ? clamp(logit(probabilities[i]), 6) / 2 : 0;

/** For each sentence, the link that holds it, which may have an empty side. */
export function linkOfEachSentence(links: readonly Link[], length: number): Link[] {
  const linkOf = new Array<Link>(length);
  for (const link of links) linkOf.fill(link, link.a, link.aEnd);
  return linkOf;
}

function boundarySignals(subtitle: Predicted, i: number): number[] {
  const { sentences } = subtitle.speech;
  const [before, after]: (Sentence | undefined)[] = [sentences[i - 1], sentences[i]];
  const pause = before?.end != null && after?.start != null ? Math.max(0, after.start - before.end) : 0;
  return [
    oddsAt(subtitle, i),
    oddsAt(subtitle, i - 1),
    oddsAt(subtitle, i + 1),
    Number(after?.opener === 'dash'),
    Number(after?.startsCue ?? 0),
    Number(after?.startsLine ?? 0),
    Math.min(2, Math.log1p(pause)),
  ];
}

const linkSignals = (link: Link): number[] => [
  Number(isMatched(link)),
  isMatched(link) ? clamp(link.score, 8) / 4 : 0,
  link.overlap,
  Number(link.aEnd - link.a > 1),
  Number(link.bEnd - link.b > 1),
];

/** Of the sentences that open inside a cue, the share with a dash: where it is high, the lack of one means something. */
function dashHabit({ sentences }: Speech): number {
  const inside = sentences.filter(({ startsCue }) => !startsCue);
  return inside.filter(({ opener }) => opener === 'dash').length / (inside.length + 1);
}

/** For each sentence, the signals of its boundary with the one before. Null where the sibling has neither sentence. */
export function siblingSignals(own: Predicted, sibling: AlignedSibling & Predicted): (number[] | null)[] {
  const linkOf = linkOfEachSentence(sibling.links, own.speech.sentences.length);
  const ofFiles = [
    sibling.fit,
    Number(own.speech.lang === sibling.speech.lang),
    dashHabit(own.speech),
    dashHabit(sibling.speech),
  ];
  const none = boundarySignals(sibling, -2);
  return linkOf.map((after, i) => {
    const before = linkOf[i - 1];
    if (!before || !(isMatched(before) || isMatched(after))) return null;
    const inside = before === after;
    // The sibling's boundaries that stand for ours: none if it makes one sentence of the two.
    const first = inside ? after.b + 1 : before.bEnd;
    const last = inside ? after.bEnd - 1 : after.b;
    const sameWords = [i - 1, i].every(
      (at, n) => own.speech.sentences[at].text === sibling.speech.sentences[last - 1 + n]?.text,
    );
    const spanned = first <= last;
    return [
      ...boundarySignals(own, i),
      ...(spanned ? boundarySignals(sibling, last) : none),
      first < last ? oddsAt(sibling, first) : 0,
      Number(!spanned),
      Number(inside && spanned),
      Number(first < last),
      Number(sameWords),
      ...linkSignals(before),
      ...linkSignals(after),
      ...ofFiles,
    ];
  });
}
