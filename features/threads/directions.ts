// What the action lines and parentheticals around a line tell.
import { list } from '../../corpora/languages/language.js';
import type { Emit } from './emit.js';
import type { SceneView } from './scene-view.js';

const KINDS = Object.entries({
  pause: `beat pause pauses silence silent moment moments then finally while later long awkward quiet`,
  arrival: `enters enter entering arrives arrive appears appear approaches approach approaching comes emerges joins
    bursts returns opens knock knocks door doorway interrupts interrupting interrupted suddenly`,
  leaving: `exits exit leaves leave leaving goes gone heads walks crosses off away hangs alone`,
  noticing: `notices noticing sees seeing spots spotting hears hear turns turning re realizing realizes changing subject`,
  device: `phone rings ringing cell radio intercom buzzes speaker mic walkie tv dials`,
  reaction: `nods shrugs smiles smiling laughs shakes stares sighs grins hesitates considers thinks`,
}).map(([kind, words]) => ({ kind, words: new Set(list(words)) }));

const REACH = 12;

export function directionFeatures({ lines, turns, names }: SceneView, i: number, emit: Emit): void {
  const { action, remark, turn } = lines[i];
  for (const offset of [-2, -1, 0, 1, 2]) emit(`action length ${offset}`, lines[i + offset]?.action.length);
  for (const offset of [-1, 0, 1]) emit(`remark length ${offset}`, lines[i + offset]?.remark.length);
  for (const offset of [-1, 0, 1]) emit(`addressed ${offset}`, lines[i + offset]?.remark.includes('to'));
  emit('directed', action.length + remark.length > 0);
  emit('directed inside a turn', action.length + remark.length > 0 && turns[turn].first < i);
  const near = lines.slice(Math.max(1, i - REACH), i + REACH);
  emit('action nearby', near.filter((line) => line.action.length > 0).length / near.length);

  const tokens = [...action, ...remark];
  for (const { kind, words } of KINDS) emit(`${kind} words`, tokens.filter((token) => words.has(token)).length);
  const mentions = (speaker?: number) =>
    speaker === undefined ? undefined : names[speaker].some((word) => tokens.includes(word));
  for (const offset of [-1, 0, 1]) emit(`directions name speaker ${offset}`, mentions(turns[turn + offset]?.speaker));
}
