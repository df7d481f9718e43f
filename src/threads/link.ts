import type { ThreadModel } from '../../classifiers/threads/model.js';
import type { Dialogue } from '../../corpora/dialogue.js';
import { type Drama, type ThreadedDrama, threadsOf } from '../../corpora/threads/drama.js';
import { dialogueToDrama } from '../../corpora/threads/from-dialogue.js';
import { loadThreadModel, type ThreadModelChoice } from './models.js';

export function linkDrama(drama: Drama, model: ThreadModel): ThreadedDrama {
  let last = 0;
  const scenes = model.link(drama).map(({ parents, startProbabilities }, s) => {
    const scene = drama.scenes[s];
    const first = last + 1;
    const lines = threadsOf(parents).map((thread, i) => {
      last = Math.max(last, first + thread);
      const parent = parents[i] === i ? null : scene.lines[parents[i]].id;
      return { ...scene.lines[i], parent, thread: first + thread, startProbability: startProbabilities[i] };
    });
    return { ...scene, lines };
  });
  return { ...drama, scenes, model: model.name };
}

/** The dialogue with each sentence's thread, by which chat, pairs and convokit then cut their conversations. */
export async function withThreads(
  dialogue: Dialogue,
  options: { model?: ThreadModelChoice; maxPause?: number } = {},
): Promise<Dialogue> {
  const drama = dialogueToDrama(dialogue, dialogue.document.source, options.maxPause);
  const { scenes } = linkDrama(drama, await loadThreadModel(options.model));
  return { ...dialogue, threads: scenes.flatMap(({ lines }) => lines.map(({ thread }) => thread)) };
}
