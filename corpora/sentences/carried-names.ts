// Subtitles that subturn wrote must read back with the turns and names that they were given.

import type { Sentence } from '../document.js';
import { sumOf } from '../numbers.js';

/** What WebVTT and ASS call a turn whose speaker is unknown. */
const UNNAMED_TURN = /^Turn \d+$/;

/** A file with labels on this share of its sentences, and this many, labels every turn whose speaker it knows. */
const LABEL_HABIT = { share: 1 / 4, count: 10 };

/** A numbered turn is nobody's name. It says what `>>` says: somebody else speaks from here. */
export function dropTurnNumbers(sentences: Sentence[]): void {
  let before: string | null = null;
  for (const sentence of sentences) {
    const { speaker } = sentence;
    if (speaker !== null && UNNAMED_TURN.test(speaker)) {
      sentence.speaker = null;
      if (speaker !== before) sentence.opener = 'chevrons';
    }
    before = speaker;
  }
}

/** Where every turn opens with a label or a dash, a name holds until the next of them, and not for its cue alone. */
export function carryLabels(sentences: Sentence[]): void {
  const labels = sumOf(sentences, ({ opener }) => Number(opener === 'label'));
  if (labels < Math.max(LABEL_HABIT.count, LABEL_HABIT.share * sentences.length)) return;
  sentences.forEach((sentence, i) => {
    if (i > 0 && sentence.opener === null) sentence.speaker ??= sentences[i - 1].speaker;
  });
}
