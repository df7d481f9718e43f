import type { Drama, Parents } from '../../corpora/threads/drama.js';

export interface SceneLinks {
  parents: Parents;
  /** For each line, the probability that it starts a thread. */
  startProbabilities: ArrayLike<number>;
}

/** The contract of every thread model: links for each scene of a drama. */
export interface ThreadModel {
  name: string;
  link(drama: Pick<Drama, 'lang' | 'scenes'>): SceneLinks[];
}

/** The paper's baseline: each line answers the one before, so a scene is one thread. */
export const previous: ThreadModel = {
  name: 'previous',
  link: ({ scenes }) =>
    scenes.map(({ lines }) => ({
      parents: lines.map((_, i) => Math.max(0, i - 1)),
      startProbabilities: lines.map((_, i) => Number(i === 0)),
    })),
};
