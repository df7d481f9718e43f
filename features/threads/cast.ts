// Where a line stands, and who speaks around it.

import type { Emit } from './emit.js';
import type { SceneView, TurnView } from './scene-view.js';

const LONG_AGO = 20;
const capped = (turns: number | undefined) => turns && Math.min(turns, LONG_AGO);

export function placeFeatures({ lines, turns }: SceneView, i: number, emit: Emit): void {
  const t = lines[i].turn;
  const length = (turn?: TurnView) => turn && turn.end - turn.first;
  emit('lines before', i);
  emit('lines after', lines.length - 1 - i);
  emit('turns before', t);
  emit('turns after', turns.length - 1 - t);
  emit('lines before in turn', i - turns[t].first);
  emit('lines after in turn', turns[t].end - 1 - i);
  for (const offset of [-1, 0, 1]) emit(`turn length ${offset}`, length(turns[t + offset]));
  for (const offset of [-1, 0, 1]) emit(`turn probability ${offset}`, lines[i + offset]?.turnProbability);
}

export function castFeatures({ lines, turns, names }: SceneView, i: number, emit: Emit): void {
  const t = lines[i].turn;
  const opensTurn = turns[t].first === i;
  emit('speakers', names.length);
  for (const offset of [-1, 0, 1, 2]) emit(`turns since speaker ${offset}`, capped(turns[t + offset]?.since));
  for (const offset of [-2, -1, 0, 1]) emit(`turns until speaker ${offset}`, capped(turns[t + offset]?.until));

  // Inside a turn, its speaker stands on both sides of the line.
  const endBefore = opensTurn ? t : t + 1;
  const castOf = (from: number, to: number) => new Set(turns.slice(Math.max(0, from), to).map((turn) => turn.speaker));
  for (const reach of [2, 3, 6]) {
    const [before, after] = [castOf(endBefore - reach, endBefore), castOf(t, t + reach)];
    const staying = [...after].filter((speaker) => before.has(speaker)).length;
    emit(`speakers who come in ${reach}`, after.size - staying);
    emit(`speakers who drop out ${reach}`, before.size - staying);
    emit(`share of speakers who stay ${reach}`, staying / (before.size + after.size - staying));
  }

  const [previous, own, next] = [turns[t - 1], turns[t], turns[t + 1]];
  const changesPartner = previous && next && previous.speaker !== next.speaker;
  emit('newcomer opens', opensTurn && t > 1 && own.since > LONG_AGO);
  emit('answers in a pair', opensTurn && own.since === 2);
  emit('changes partner', changesPartner);
  emit('turns to a newcomer', changesPartner && next.since > LONG_AGO && own.end - i);
}
