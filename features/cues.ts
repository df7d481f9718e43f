import type { Sentence } from '../corpora/document.js';
import type { Wording } from './text/wording.js';

/** A run of cues that no sentence leaves: usually one cue, but more when a sentence goes on into the next. */
export interface Block {
  first: number;
  sentences: number;
  /** In the units of `Wording.size`. */
  size: number;
  /** NaN when untimed. */
  seconds: number;
  dashes: number;
}

/** Speaker labels are gold, so `label` is no opener here. */
export const hasDash = ({ opener }: Sentence): boolean => opener === 'dash' || opener === 'chevrons';

export const secondsBetween = (from: number | null, to: number | null): number =>
  from === null || to === null ? Number.NaN : to - from;

/** For each sentence, its block. */
export function findBlocks(sentences: readonly Sentence[], wordings: readonly Wording[]): Block[] {
  const blocks: Block[] = [];
  for (let i = 0; i < sentences.length; i++) {
    const sentence = sentences[i];
    const block =
      i === 0 || sentence.startsCue
        ? { first: i, sentences: 0, size: 0, seconds: Number.NaN, dashes: 0 }
        : blocks[i - 1];
    block.sentences++;
    block.size += wordings[i].size;
    block.seconds = secondsBetween(sentences[block.first].start, sentence.end);
    if (hasDash(sentence)) block.dashes++;
    blocks.push(block);
  }
  return blocks;
}

/** For each sentence that starts a cue, the seconds since the cue before ended. NaN for the others. */
export function findGaps(sentences: readonly Sentence[]): Float64Array {
  const gaps = new Float64Array(sentences.length).fill(Number.NaN);
  for (let i = 1; i < sentences.length; i++) {
    // To the millisecond, so that a range's edge never depends on a rounding error.
    if (sentences[i].startsCue)
      gaps[i] = Math.round(1000 * secondsBetween(sentences[i - 1].end, sentences[i].start)) / 1000;
  }
  return gaps;
}
