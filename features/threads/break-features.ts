// What the default model weighs to decide whether a line breaks from the thread of the line before.
import { castFeatures, placeFeatures } from './cast.js';
import { cohesionFeatures } from './cohesion.js';
import { directionFeatures } from './directions.js';
import type { Emit } from './emit.js';
import { type Reading, readingFeatures } from './lexicon.js';
import type { SceneView } from './scene-view.js';
import { wordingFeatures } from './wording.js';

/** For any line but a scene's first. There are no `readings` in a language that the lexicon does not know. */
export function breakFeatures(view: SceneView, readings: readonly Reading[] | null, i: number, emit: Emit): void {
  placeFeatures(view, i, emit);
  castFeatures(view, i, emit);
  directionFeatures(view, i, emit);
  wordingFeatures(view, i, emit);
  cohesionFeatures(view, i, emit);
  if (readings) readingFeatures(readings, i, emit);
}
