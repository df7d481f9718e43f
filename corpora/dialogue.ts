import type { Document, Speech } from './document.js';
import type { Labels } from './labelled.js';
import { toThousandths } from './numbers.js';

/** One speech of one speaker. */
export interface Turn {
  /** Counted from 1. */
  turn: number;
  start: number | null;
  end: number | null;
  speaker: string | null;
  text: string;
  /** The probability that a turn starts here. */
  confidence: number;
  sentences: string[];
  /** The index of its first sentence in the document. */
  first: number;
}

/** A feature and how far it moved the log-odds of a new turn. */
export interface Reason {
  feature: string;
  weight: number;
}

/** A document with its turns: what `segment` gives and the writers take. */
export interface Dialogue {
  document: Document;
  /** The model that ran, such as `linear-fr`. */
  model: string;
  /** For each sentence, the probability that it starts a turn. */
  probabilities: Float32Array;
  turns: Turn[];
  /** What the file or a script says outright. The model decided the rest. */
  labels?: Labels;
  /** For each sentence, the features that weighed most, when asked for. */
  reasons?: Reason[][];
  /** For each sentence, its thread, when asked for. Conversations are then cut by thread. */
  threads?: number[];
}

/** Groups sentences into turns. A turn takes the first name among its sentences. */
export function buildTurns(
  { sentences, lang }: Speech,
  probabilities: Float32Array,
  speakers: readonly (string | null)[],
): Turn[] {
  const turns: Turn[] = [];
  for (let first = 0, next = 1; first < sentences.length; first = next++) {
    while (next < sentences.length && probabilities[next] < 0.5) next++;
    const own = sentences.slice(first, next);
    const texts = own.map((sentence) => sentence.text);
    turns.push({
      turn: turns.length + 1,
      start: own[0].start,
      end: own[own.length - 1].end,
      speaker: speakers.slice(first, next).find((name) => name !== null) ?? null,
      text: joinSentences(texts, lang),
      confidence: toThousandths(probabilities[first]),
      sentences: texts,
      first,
    });
  }
  return turns;
}

export const turnOfEachSentence = ({ turns }: Dialogue): Turn[] =>
  turns.flatMap((turn) => turn.sentences.map(() => turn));

/** Chinese and Japanese put no space after their own punctuation; with none, the space is the punctuation. */
export function joinSentences(texts: readonly string[], lang: string): string {
  const joined = texts.join(' ');
  return lang === 'zh' || lang === 'ja' ? joined.replace(/(?<=[。！？]) /g, '') : joined;
}
