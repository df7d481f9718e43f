/** Universal part-of-speech tags. The first stands for a word that the table lacks. */
export const TAGS = 'unknown NOUN PROPN PRON VERB AUX ADJ ADV ADP DET NUM PART INTJ CCONJ SCONJ'.split(' ');

/**
 * For a word's hash, its usual tag within a sentence in the low four bits, and at the start of one in the high four.
 * Running a tagger would cost more than all other features together, so one fills this table at training time.
 */
export type TagTable = Map<number, number>;

export const tagWithin = (tags: number): number => tags & 15;
export const tagAtStart = (tags: number): number => tags >> 4;
export const packTags = (within: number, atStart: number): number => within | (atStart << 4);
