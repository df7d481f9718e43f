// The paper's featurized model: a linear score for each candidate parent, of which the best wins.
import type { AnnotatedScene, DramaScene } from '../../corpora/threads/drama.js';
import { mix } from '../../features/hash.js';
import { valuesOf } from '../../features/threads/emit.js';
import { paperFeatures, utteranceFeatures } from '../../features/threads/paper-features.js';
import { viewScene } from '../../features/threads/scene-view.js';
import { Learner, sumWeights } from '../linear/learner.js';
import { sigmoid } from '../logistic.js';
import { type Random, shuffledOrder } from '../random.js';
import type { ThreadModel } from './model.js';

export const FEATURIZED_WEIGHTS = 1024;
/** The candidates: the line itself, which starts a thread, and the five before it. */
const POOL = 6;
const LARGEST_VALUE = 8;
const EPOCHS = 10;

/** For each line, the hashed features of the candidate at each distance. Each value has a weight of its own. */
function candidatesOf(scene: DramaScene, lang: string): Int32Array[][] {
  const view = viewScene(scene, lang);
  const own = utteranceFeatures(view);
  return view.lines.map((_, i) =>
    Array.from({ length: Math.min(POOL, i + 1) }, (_, distance) =>
      Int32Array.from(
        valuesOf((emit) => paperFeatures(view, own, i, i - distance, emit)),
        (value, feature) => mix(mix(1, 2 * feature + Math.sign(distance)), Math.min(value, LARGEST_VALUE)),
      ),
    ),
  );
}

export const featurized = (weights: Float32Array): ThreadModel => ({
  name: 'featurized',
  link: ({ scenes, lang }) =>
    scenes.map((scene) => {
      const scores = candidatesOf(scene, lang).map((pool) =>
        pool.map((own) => sumWeights(weights, own, 0, own.length)),
      );
      return {
        parents: scores.map((pool, i) => i - pool.indexOf(Math.max(...pool))),
        startProbabilities: scores.map((pool, i) => (i === 0 ? 1 : sigmoid(pool[0]))),
      };
    }),
});

export function trainFeaturized(scenes: readonly AnnotatedScene[], random: Random): Float32Array {
  const examples = scenes.flatMap(({ scene, lang, parents }) =>
    candidatesOf(scene, lang).flatMap((pool, i) =>
      pool.map((hashes, distance) => ({ hashes, target: Number(parents[i] === i - distance) })),
    ),
  );
  const learner = new Learner(new Float32Array(FEATURIZED_WEIGHTS), 0.1, 1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const k of shuffledOrder(examples.length, random)) {
      const { hashes, target } = examples[k];
      learner.learn(hashes, 0, hashes.length, target);
    }
  }
  return learner.weights;
}
