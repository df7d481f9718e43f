// Whether the talk on the two sides of a line uses the same words.
import type { Emit } from './emit.js';
import type { SceneView } from './scene-view.js';
import { isWord } from './words.js';

/** Lines before and lines after. */
const WINDOWS = [
  [1, 1],
  [3, 1],
  [10, 1],
  [1, 3],
  [3, 3],
  [6, 6],
  [12, 12],
];

export function cohesionFeatures({ lines }: SceneView, i: number, emit: Emit): void {
  for (const [back, ahead] of WINDOWS) {
    let [before, after, shared] = [1, 1, 0];
    for (let j = Math.max(0, i - back); j < i; j++) before += lines[j].lastUses.length;
    for (let j = i; j < Math.min(lines.length, i + ahead); j++) {
      after += lines[j].lastUses.length;
      for (const use of lines[j].lastUses) if (use < i && use >= i - back) shared++;
    }
    emit(`shared words ${back} ${ahead}`, shared / Math.sqrt(before * after));
  }
  const { tokens, lastUses } = lines[i];
  let takenUp = 0;
  for (const line of lines.slice(i + 1, i + 8)) for (const use of line.lastUses) takenUp += Number(use === i);
  emit('words taken up', takenUp);
  emit('new words', lastUses.filter((use) => use < i - 10).length);
  const echoed = tokens.filter((token) => lines[i - 1].tokens.includes(token) && isWord(token));
  emit('shared tokens', echoed.length / (tokens.length + 1));
}
