import type { Speech } from '../corpora/document.js';
import type { Bead } from './bead.js';
import { counterparts, isMerged } from './counterparts.js';
import { alignSubtitles } from './subtitles.js';

/** The paper's alignment features (section 3.2), from a subtitle's links to each of its siblings. */
export function countLinks(length: number, alignments: readonly (readonly Bead[])[]) {
  const counts = { aligned: new Uint8Array(length), merged: new Uint8Array(length) };
  for (const links of alignments.slice(0, 255)) {
    counterparts(links, length).forEach((counterpart, i) => {
      if (!counterpart) return;
      counts.aligned[i]++;
      counts.merged[i] += Number(isMerged(counterpart));
    });
  }
  return counts;
}

/** Aligns `speech` with each sibling and counts. A sibling of another film counts for nothing. */
export const countSiblings = (speech: Speech, siblings: readonly Speech[]) =>
  countLinks(
    speech.sentences.length,
    siblings.map((sibling) => alignSubtitles(speech, sibling)?.links ?? []),
  );
