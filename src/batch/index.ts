import { extname } from 'node:path';
import type { Dialogue } from '../../corpora/dialogue.js';
import { type InputError, UsageError } from '../../corpora/errors.js';
import { chooseFormat, FORMATS } from '../../corpora/writers/index.js';
import { isFolderPath } from '../io/output.js';
import { statOrNull } from '../io/stat.js';
import { holdsOne, type WriteOptions } from '../io/write-dialogues.js';
import { type CorpusRunOptions, pathsInOptions, type Split } from './options.js';
import type { PartOptions } from './parts.js';
import { inShard, pathsOf, planRun } from './plan.js';
import { runPlanned } from './run.js';
import type { RunSummary } from './summary.js';
import { errorOf } from './task.js';
import { writeOutcomes } from './write-outcomes.js';

export type CorpusResult = { source: string; split?: Split } & (
  | { dialogue: Dialogue; error?: undefined }
  | { dialogue?: undefined; error: InputError }
);

export type WriteCorpusOptions = CorpusRunOptions & WriteOptions & PartOptions;

/** Files, folders, globs and zips. */
type Inputs = string | readonly string[];

const listOf = (inputs: Inputs): readonly string[] => (typeof inputs === 'string' ? [inputs] : inputs);

/**
 * Segments every document in files, folders, globs and zips. Results come in the same order for any number of workers.
 * A document that cannot be read comes as an `error`, and the run goes on.
 *
 * @example
 * for await (const { source, dialogue, error } of segmentCorpus('en.zip', { onePerFilm: true }))
 *   console.log(source, error?.reason ?? dialogue.turns.length);
 */
export async function* segmentCorpus(inputs: Inputs, options: CorpusRunOptions = {}): AsyncGenerator<CorpusResult> {
  const plan = await planRun(listOf(inputs), options);
  try {
    const documents = inShard(plan.documents, options.shard);
    let next = 0;
    for await (const { result, failures } of runPlanned(plan, documents, {
      ...options,
      format: undefined,
      several: true,
    })) {
      const { split } = documents[next++];
      for (const error of failures.map(errorOf)) {
        options.onFailure?.(error);
        yield { source: error.source, split, error };
      }
      if (result?.dialogue) yield { source: result.source, split, dialogue: result.dialogue };
    }
  } finally {
    plan.close();
  }
}

/** The sources that `segmentCorpus` would take, in order, without reading them. */
export async function listCorpus(
  inputs: Inputs,
  options: CorpusRunOptions = {},
): Promise<{ source: string; split?: Split }[]> {
  const plan = await planRun(listOf(inputs), options);
  plan.close();
  return inShard(plan.documents, options.shard).map(({ location, split }) => ({ source: location.source, split }));
}

/**
 * Segments a corpus into standard output, one file, or a folder of parts. A run into a folder resumes where it stopped.
 *
 * @example
 * const { documents, failed } = await writeCorpus('en.zip', { out: 'turns/', compress: true, split: [98, 1, 1] });
 */
export async function writeCorpus(inputs: Inputs, options: WriteCorpusOptions = {}): Promise<RunSummary> {
  const out = options.out === '-' ? undefined : options.out;
  let format = chooseFormat(options);
  const { partSize } = options;
  if (partSize !== undefined && !(Number.isInteger(partSize) && partSize > 0)) {
    throw new UsageError('--part-size takes a whole number of at least 1');
  }
  const plan = await planRun(listOf(inputs), options);
  try {
    const several = plan.documents.length > 1;
    const needsFolder = options.split || options.compress || partSize;
    const isFolderFormat = FORMATS[format].extension === undefined;
    const toFolder =
      out !== undefined && (isFolderFormat ? needsFolder || options.shard : namesFolder(out, several || !!needsFolder));
    if (out && toFolder) {
      if (!options.format && format === 'text') format = 'jsonl';
      const { writeFolder } = await import('./write-folder.js');
      return await writeFolder(listOf(inputs), plan, { ...options, out, format, several });
    }
    if (needsFolder) throw new UsageError('--split, --compress and --part-size need a folder as --out');
    if (several && FORMATS[format].single) throw holdsOne(format);
    const own = { ...options, out, format, several };
    const outcomes = runPlanned(plan, inShard(plan.documents, options.shard), own);
    const summary = await writeOutcomes(outcomes, { ...own, inputs: pathsOf(plan).concat(pathsInOptions(options)) });
    return { ...summary, skipped: summary.skipped + plan.skipped };
  } finally {
    plan.close();
  }
}

/** A path that is not there yet is a folder if it ends in a slash or, for a corpus, has no extension. */
function namesFolder(out: string, forCorpus: boolean): boolean {
  return isFolderPath(out) || (forCorpus && extname(out) === '' && !statOrNull(out));
}
