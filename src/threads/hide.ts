// Annotated scenes as poorer sources would show them, to train and to measure the models for those.
import { untimed } from '../../corpora/scripts/to-labelled.js';
import { detokenize } from '../../corpora/subtitles/detokenize.js';
import type { AnnotatedScene, Line } from '../../corpora/threads/drama.js';
import { reattach } from '../../features/threads/words.js';
import { predictTurns } from '../segment.js';

const withLines = (annotated: AnnotatedScene, lines: Line[]): AnnotatedScene => ({
  ...annotated,
  scene: { id: annotated.scene.id, heading: null, lines },
});

export const asTranscripts = (scenes: readonly AnnotatedScene[]): AnnotatedScene[] =>
  scenes.map((annotated) =>
    withLines(
      annotated,
      annotated.scene.lines.map((line) => ({ ...line, directions: [] })),
    ),
  );

/** With no speakers and no directions. The turns are predicted from the words alone, since scripts have no times. */
export async function asSubtitles(scenes: readonly AnnotatedScene[]): Promise<AnnotatedScene[]> {
  const hidden: AnnotatedScene[] = [];
  for (const annotated of scenes) {
    const { document: source, lang, scene } = annotated;
    const sentences = scene.lines.map(({ text }, i) => untimed(detokenize([reattach(text)])[0], i));
    const { probabilities } = await predictTurns({ source, lang, film: null, sentences, asides: [] });
    let turn = 0;
    const lines = scene.lines.map(({ id }, i): Line => {
      if (i === 0 || probabilities[i] >= 0.5) turn++;
      return { id, speaker: null, text: sentences[i].text, turn, turnProbability: probabilities[i], directions: [] };
    });
    hidden.push(withLines(annotated, lines));
  }
  return hidden;
}
