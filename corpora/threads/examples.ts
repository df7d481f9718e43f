import { type AnnotatedScene, threadsOf } from './drama.js';

const VERSION = 1;

/** Annotated scenes as training/threads reads them: a JSON line for each scene. */
export const writeThreadExamples = (scenes: readonly AnnotatedScene[]): string =>
  scenes
    .map(({ document, scene: { id, heading, lines }, parents }) => {
      const example = { version: VERSION, document, scene: id, heading, lines, parents, threads: threadsOf(parents) };
      return `${JSON.stringify(example)}\n`;
    })
    .join('');
