import { type Dialogue, turnOfEachSentence } from '../dialogue.js';
import { DEFAULT_MAX_PAUSE } from '../writers/conversations.js';
import type { Drama, DramaScene } from './drama.js';

/** Subtitles as a drama, with a line for each sentence. Turns stand in for speakers, and long pauses for scenes. */
export function dialogueToDrama(dialogue: Dialogue, name: string, maxPause = DEFAULT_MAX_PAUSE): Drama {
  const { source, lang, film, sentences } = dialogue.document;
  const turns = turnOfEachSentence(dialogue);
  const scenes: DramaScene[] = [];
  let [lastTime, firstTurn] = [Number.POSITIVE_INFINITY, 0];
  sentences.forEach(({ text, start, end }, i) => {
    const { turn, speaker } = turns[i];
    if (i === 0 || (start !== null && start - lastTime > maxPause)) {
      scenes.push({ id: `S${scenes.length + 1}`, heading: null, lines: [] });
      firstTurn = turn;
    }
    lastTime = end ?? Number.POSITIVE_INFINITY;
    scenes[scenes.length - 1].lines.push({
      id: `D${i + 1}`,
      speaker,
      text,
      turn: turn - firstTurn + 1,
      turnProbability: dialogue.probabilities[i],
      directions: [],
      start,
      end,
    });
  });
  return { source, document: name, title: null, year: film?.year ?? null, lang, scenes };
}
