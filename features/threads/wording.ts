// How a line and its neighbours open and end, and whom they call by name.

import type { Emit } from './emit.js';
import type { SceneView } from './scene-view.js';

const ENDINGS = ['?', '!', '-', '...', '.'];

export function wordingFeatures({ lines, turns, names }: SceneView, i: number, emit: Emit): void {
  for (const offset of [-2, -1, 0, 1]) {
    const tokens = lines[i + offset]?.tokens;
    emit(`length ${offset}`, tokens?.length);
    emit(`asks ${offset}`, tokens?.includes('?'));
  }
  for (const offset of [-1, 0]) {
    for (const mark of ENDINGS) emit(`ends in ${mark} ${offset}`, lines[i + offset].tokens.at(-1) === mark);
  }
  const { tokens, turn, startsLowerCase } = lines[i];
  emit('runs on', startsLowerCase);
  emit(
    'turn asks',
    lines.slice(i, Math.min(turns[turn].end, i + 4)).some((line) => line.tokens.includes('?')),
  );

  const calls = (line: number, offset: number) =>
    turns[turn + offset] && names[turns[turn + offset].speaker].some((word) => lines[line].tokens.includes(word));
  emit('calls the speaker before', calls(i, -1));
  emit('calls the next speaker', calls(i, 1));
  emit('calls a new partner', calls(i, 1) && turns[turn + 1].since > 2);
  emit('was called', calls(i - 1, 0));
  emit(
    'opens with a name',
    turns.slice(Math.max(0, turn - 4), turn + 4).some(({ speaker }) => names[speaker].includes(tokens[0])),
  );
}
