import { type Dialogue, joinSentences, turnOfEachSentence } from '../dialogue.js';
import { markAside } from './asides.js';
import type { WriterOptions } from './writer.js';

export const DEFAULT_MAX_PAUSE = 5;

/** What one speaker says before another answers: a turn, or several in a row by one known speaker. */
export interface Utterance {
  /** The index of its first sentence. */
  first: number;
  turn: number;
  speaker: string | null;
  text: string;
  start: number | null;
  end: number | null;
  /** The probability that a turn starts here. */
  confidence: number;
}

/** The sentences of one turn that lie in one thread. */
interface Stretch extends Utterance {
  thread: number;
  /** The probability of no new turn at its most doubtful inner boundary. */
  cohesion: number;
}

function stretchesOf(dialogue: Dialogue, { keepNonSpeech }: WriterOptions): Stretch[] {
  const { document, probabilities, threads } = dialogue;
  const { sentences, asides, lang } = document;
  const turns = turnOfEachSentence(dialogue);
  const texts = sentences.map((sentence) => sentence.text);
  for (const aside of keepNonSpeech && texts.length > 0 ? asides.toReversed() : []) {
    if (aside.before < texts.length) texts[aside.before] = `${markAside(aside)} ${texts[aside.before]}`;
  }

  const stretches: Stretch[] = [];
  for (let first = 0, next = 1; first < sentences.length; first = next++) {
    let cohesion = 1;
    for (; turns[next] === turns[first] && threads?.[next] === threads?.[first]; next++) {
      cohesion = Math.min(cohesion, 1 - probabilities[next]);
    }
    const { turn, speaker, confidence } = turns[first];
    const text = joinSentences(texts.slice(first, next), lang);
    const { start } = sentences[first];
    const { end } = sentences[next - 1];
    stretches.push({ first, turn, speaker, text, start, end, confidence, cohesion, thread: threads?.[first] ?? 0 });
  }
  return stretches;
}

/**
 * Cuts a dialogue at long pauses, or by thread where it has threads. Under `minConfidence` a doubtful start of a turn
 * cuts too, a turn that may hide another is left out, and so is one that is left with no partner.
 */
export function conversationsOf(dialogue: Dialogue, options: WriterOptions): Utterance[][] {
  const { minConfidence = 0, maxPause = dialogue.threads ? Number.POSITIVE_INFINITY : DEFAULT_MAX_PAUSE } = options;
  const conversations: Utterance[][] = [];
  const openByThread = new Map<number, Utterance[]>();
  for (const { thread, cohesion, ...next } of stretchesOf(dialogue, options)) {
    const open = openByThread.get(thread);
    const last = open?.at(-1);
    const paused = last?.end != null && next.start !== null && next.start - last.end > maxPause;
    if (cohesion < minConfidence) {
      openByThread.delete(thread);
    } else if (!open || !last || paused || next.confidence < minConfidence) {
      const conversation = [next];
      conversations.push(conversation);
      openByThread.set(thread, conversation);
    } else if (next.turn === last.turn || (next.speaker !== null && next.speaker === last.speaker)) {
      last.text += ` ${next.text}`;
      last.end = next.end;
    } else {
      open.push(next);
    }
  }
  return minConfidence > 0 ? conversations.filter((conversation) => conversation.length > 1) : conversations;
}
