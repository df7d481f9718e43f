import { InputError } from '../../corpora/errors.js';
import type { ThreadedDrama } from '../../corpora/threads/drama.js';
import { type Input, sourceOf } from '../io/input.js';
import type { Reporting } from '../reporting.js';
import { linkDrama } from './link.js';
import { loadThreadModel, type ThreadModelChoice } from './models.js';
import { type DramaOptions, listDramaFiles, readDramas } from './read.js';

export interface ThreadOptions extends DramaOptions {
  /** `default` by default. */
  model?: ThreadModelChoice;
}

export interface ThreadRunOptions extends ThreadOptions, Reporting {
  /** Called for each file that cannot be read, and the run goes on. Without it the run stops there. */
  onFailure?: (error: InputError) => void;
}

/**
 * Gives each sentence of a script, an annotation file or subtitles its parent and its thread.
 * An annotation file may hold many titles, so the result is a list.
 *
 * @example
 * const [{ scenes }] = await threads('film.fountain');
 */
export async function threads(input: Input, options: ThreadOptions = {}): Promise<ThreadedDrama[]> {
  const model = await loadThreadModel(options.model);
  return (await readDramas(input, options)).map((drama) => linkDrama(drama, model));
}

/** The same for many files or folders, one file at a time. */
export async function* threadCorpus(
  inputs: readonly Input[],
  options: ThreadRunOptions = {},
): AsyncGenerator<ThreadedDrama> {
  const { onFailure, onProgress } = options;
  const model = await loadThreadModel(options.model);
  const files = listDramaFiles(inputs);
  for (const [i, file] of files.entries()) {
    yield* await threads(file, { ...options, model }).catch((error) => {
      // A fault in another file, such as the turn model, would stop every input.
      if (!onFailure || !(error instanceof InputError) || error.source !== sourceOf(file)) throw error;
      onFailure(error);
      return [];
    });
    onProgress?.({ task: 'finding threads', done: i + 1, total: files.length });
  }
}
