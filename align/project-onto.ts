import type { Speech } from '../corpora/document.js';
import type { Labels } from '../corpora/labelled.js';
import { isMatched } from './bead.js';
import { counterparts } from './counterparts.js';
import { alignSubtitles, type Link } from './subtitles.js';

/** Links that score less are wrong too often to carry labels. */
const MIN_SCORE = 0;

/** Carries speakers and turn labels to another subtitle of the same film. Null if it is of another film. */
export function projectOnto(labelled: Speech & Labels, speech: Speech): Labels | null {
  const alignment = alignSubtitles(speech, labelled);
  if (!alignment) return null;
  const withinOneTurn = ({ b, bEnd }: Link) => labelled.newTurn.slice(b + 1, bEnd).every((label) => label === false);
  // A dash inside a link is a second speaker whom the labelled subtitle leaves out.
  const undivided = ({ a, aEnd }: Link) => speech.sentences.slice(a + 1, aEnd).every(({ opener }) => opener === null);
  const links = alignment.links.filter(
    (link) => isMatched(link) && link.score > MIN_SCORE && withinOneTurn(link) && undivided(link),
  );

  const speakers = new Array<string | null>(speech.sentences.length).fill(null);
  for (const { a, aEnd, b } of links) speakers.fill(labelled.speakers[b], a, aEnd);
  const newTurn = counterparts(links, speech.sentences.length).map((counterpart, i) => {
    if (!counterpart) return null;
    const { before, after } = counterpart;
    // Two sentences for one of unknown speaker would be labelled where their neighbours are not, which favours `same`.
    if (before === after) return speakers[i] !== null || (labelled.newTurn[after.b] ?? null) !== null ? false : null;
    if (before.bEnd === after.b) return labelled.newTurn[after.b];
    // The labelled subtitle has more sentences in between.
    if (speakers[i - 1] !== null && speakers[i] !== null && speakers[i - 1] !== speakers[i]) return true;
    return labelled.newTurn.slice(before.bEnd, after.b + 1).every((label) => label === false) ? false : null;
  });
  return { speakers, newTurn };
}
