import type { Speech } from '../corpora/document.js';
import { labelsFromNames } from '../corpora/labelled.js';
import { sumOf } from '../corpora/numbers.js';

/** A file with `>>` before this share of its sentences marks every change of speaker so. */
const CHEVRON_HABIT = 1 / 20;

/** For each sentence, whether the file itself says that a turn starts there; null where a model must decide. */
export function markedBoundaries(speech: Speech): (boolean | null)[] {
  const { sentences } = speech;
  const chevrons = sumOf(sentences, ({ opener }) => Number(opener === 'chevrons'));
  const marksEveryChange = chevrons >= CHEVRON_HABIT * sentences.length;
  return labelsFromNames(speech).newTurn.map((byNames, i) => {
    const { opener, speaker } = sentences[i];
    if (i === 0 || opener === 'chevrons') return true;
    if (byNames !== null) return byNames;
    if (speaker !== null) return true;
    return marksEveryChange && opener === null ? false : null;
  });
}
