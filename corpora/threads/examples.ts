import { jsonLines } from '../writers/writer.js';
import { type AnnotatedScene, threadsOf } from './drama.js';

const VERSION = 1;

/** Annotated scenes as training/threads reads them: a JSON line for each scene. */
export const writeThreadExamples = (scenes: readonly AnnotatedScene[]): string =>
  jsonLines(
    scenes.map(({ document, scene: { id, heading, lines }, parents }) => ({
      version: VERSION,
      document,
      scene: id,
      heading,
      lines,
      parents,
      threads: threadsOf(parents),
    })),
  );
