import type { Speech } from '../corpora/document.js';
import { type Labels, labelsFromNames } from '../corpora/labelled.js';

/** With names on fewer pairs, they mark special cases, such as voices off screen, and are no fair sample. */
const MIN_NAMED_PAIRS = 0.5;
/** Speakers change at about every other sentence. Typesetters' and translators' names hardly ever do, and line numbers always. */
const [MIN_CHANGES, MAX_CHANGES] = [0.2, 0.9];
const MIN_SPEAKERS = 3;

/** The labels that a file's own names give, or null if they are too few or do not behave like speakers' names. */
export function trustedNames(speech: Speech): Labels | null {
  const labels = labelsFromNames(speech);
  const pairs = countPairs(labels);
  const changes = labels.newTurn.filter(Boolean).length / pairs;
  const speakers = new Set(labels.speakers.filter(Boolean)).size;
  const enough = pairs >= MIN_NAMED_PAIRS * speech.sentences.length && speakers >= MIN_SPEAKERS;
  return enough && changes >= MIN_CHANGES && changes <= MAX_CHANGES ? labels : null;
}

/** How many boundaries have a label. */
export const countPairs = ({ newTurn }: Labels): number => newTurn.filter((label) => label !== null).length;
