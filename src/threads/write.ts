import { UsageError } from '../../corpora/errors.js';
import type { ThreadedDrama } from '../../corpora/threads/drama.js';
import { THREAD_WRITERS, type ThreadFormat } from '../../corpora/threads/formats.js';
import type { Destination } from '../io/output.js';
import { type Items, sparingSources, writeWith } from '../io/write-with.js';

export interface WriteThreadsOptions extends Destination {
  /** `text` by default. */
  format?: ThreadFormat;
}

/**
 * Writes threaded dramas as they arrive.
 *
 * @example
 * await writeThreads(await threads('film.fountain'), { format: 'convokit', out: 'corpus' });
 */
export async function writeThreads(
  dramas: Items<ThreadedDrama>,
  { format = 'text', out, inputs }: WriteThreadsOptions = {},
): Promise<void> {
  if (!Object.hasOwn(THREAD_WRITERS, format)) {
    throw new UsageError(`unknown format ${format}: choose ${Object.keys(THREAD_WRITERS).join(', ')}`);
  }
  const spared = sparingSources(dramas, ({ source }) => source, out);
  await writeWith(await THREAD_WRITERS[format](), spared, { out, inputs });
}
