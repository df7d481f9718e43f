// Annotated scenes as poorer sources would show them, to train and to measure the models for those.

import { untimedSentence } from '../../corpora/document.js';
import { detokenize } from '../../corpora/subtitles/detokenize.js';
import type { AnnotatedScene, DramaScene } from '../../corpora/threads/drama.js';
import { reattach } from '../../features/threads/words.js';
import type { ModelChoice } from '../models.js';
import { predictTurns } from '../segment.js';

/** The scene with the turns that its words alone suggest, for want of speakers and times. */
export async function withPredictedTurns(scene: DramaScene, lang: string, model?: ModelChoice): Promise<DramaScene> {
  const sentences = scene.lines.map(({ text }, i) => untimedSentence(detokenize([reattach(text)])[0], i));
  const { probabilities } = await predictTurns(
    { source: scene.id, lang, film: null, sentences, asides: [] },
    { model },
  );
  let turn = 0;
  const lines = scene.lines.map((line, i) => {
    if (i === 0 || probabilities[i] >= 0.5) turn++;
    return { ...line, turn, turnProbability: probabilities[i] };
  });
  return { ...scene, lines };
}

const hiding = (scene: DramaScene, hidden: { directions: []; speaker?: null }): DramaScene => ({
  id: scene.id,
  heading: null,
  lines: scene.lines.map((line) => ({ ...line, ...hidden })),
});

export const asTranscripts = (scenes: readonly AnnotatedScene[]): AnnotatedScene[] =>
  scenes.map((annotated) => ({ ...annotated, scene: hiding(annotated.scene, { directions: [] }) }));

export const asSubtitles = (scenes: readonly AnnotatedScene[]): Promise<AnnotatedScene[]> =>
  Promise.all(
    scenes.map(async (annotated) => ({
      ...annotated,
      scene: await withPredictedTurns(hiding(annotated.scene, { directions: [], speaker: null }), annotated.lang),
    })),
  );
