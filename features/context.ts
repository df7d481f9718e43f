import type { Aside, Sentence, Speech } from '../corpora/document.js';
import { kindByCues, kindByGap } from './boundary-kinds.js';
import { type Block, findBlocks, findGaps } from './cues.js';
import { Liveliness } from './liveliness.js';
import { findOverlap, type Overlap } from './overlap.js';
import { Style } from './style.js';
import type { TagTable } from './text/tags.js';
import { Wording } from './text/wording.js';
import { readWords, type Words } from './text/words.js';

/** What sibling subtitles show of each sentence's boundary with the one before: the paper's alignment features. */
export interface SiblingCounts {
  /** How many siblings have both sentences aligned. */
  aligned: Uint8Array;
  /** How many of those make the two into one sentence. */
  merged: Uint8Array;
}

/** All that features read of a document, worked out once. Each array has an item for each sentence. */
export class Context {
  readonly sentences: readonly Sentence[];
  readonly words: Words;
  readonly wordings: Wording[];
  readonly blocks: Block[];
  readonly gaps: Float64Array;
  readonly overlap: Overlap;
  readonly style: Style;
  readonly gapRanks: Float64Array;
  readonly liveliness: Liveliness;
  readonly hintsByGap: Float64Array;
  readonly hintsByCues: Float64Array;
  /** The last aside before each sentence. */
  readonly asides: (Aside | undefined)[];

  constructor(
    readonly speech: Speech,
    lang: string,
    tags: TagTable,
    readonly siblings: SiblingCounts | undefined,
  ) {
    const { sentences } = speech;
    this.sentences = sentences;
    this.words = readWords(sentences, lang, tags);
    this.wordings = sentences.map(({ text }, i) => new Wording(this.words, i, text.length));
    this.blocks = findBlocks(sentences, this.wordings);
    this.gaps = findGaps(sentences);
    this.overlap = findOverlap(this.words, this.wordings);
    this.style = new Style(sentences, this.wordings, this.blocks, this.gaps);
    this.gapRanks = this.gaps.map((gap) => this.style.gapRank(gap));
    this.liveliness = new Liveliness(this.wordings);
    this.hintsByGap = this.liveliness.byKind((i) => kindByGap(this, i));
    this.hintsByCues = this.liveliness.byKind((i) => kindByCues(this, i));
    this.asides = new Array(sentences.length + 1).fill(undefined);
    for (const aside of speech.asides) if (aside.before < sentences.length) this.asides[aside.before] = aside;
  }
}
