// Streaming mode, for engines that pipe records through a program: a document or a path on each line in, turns out.
import { InputError, UsageError } from '../../corpora/errors.js';
import { LIMITS } from '../../corpora/limits.js';
import { chooseFormat, FORMATS } from '../../corpora/writers/index.js';
import { refuseToOverwrite } from '../io/output.js';
import { streamLines } from '../io/stream-text.js';
import type { WriteOptions } from '../io/write-dialogues.js';
import type { Items } from '../io/write-with.js';
import { Lister } from './listing.js';
import type { Location } from './location.js';
import { type CorpusRunOptions, checkRunOptions, refuseOptionsOfOneFilm } from './options.js';
import { runTasks } from './run.js';
import type { RunSummary } from './summary.js';
import { failureOf, type Task } from './task.js';
import { writeOutcomes } from './write-outcomes.js';

/** Room for the largest file, in base64 or with JSON's escapes. */
const LONGEST_LINE = 2 * LIMITS.fileBytes;

/**
 * Segments what each line of `stream` names or holds: a path, `{"source", "text"}` or `{"source", "base64"}`. Each
 * document's turns are written as soon as they are ready. The format is `jsonl` by default.
 */
export async function segmentStream(
  stream: Items<string>,
  options: CorpusRunOptions & WriteOptions = {},
): Promise<RunSummary> {
  checkRunOptions(options);
  await refuseOptionsOfOneFilm(options);
  const { onePerFilm, withUploads, xces, split, shard } = options;
  if (onePerFilm || withUploads || xces || split || shard) {
    throw new UsageError('--stream sees one document at a time: choose the documents beforehand, as with --list');
  }
  const format = chooseFormat({ ...options, format: options.format ?? (options.out ? undefined : 'jsonl') });
  if (FORMATS[format].single)
    throw new UsageError(`--stream needs a format that holds several documents, not ${format}`);
  const own = { ...options, format, several: true };
  return writeOutcomes(runTasks(tasksOf(stream, options.out), { ...own, onProgress: undefined }), own);
}

async function* tasksOf(stream: Items<string>, out?: string): AsyncGenerator<Task> {
  const lister = new Lister(out);
  let number = 0;
  for await (const line of streamLines(stream, '-', LONGEST_LINE)) {
    number++;
    if (line === '') continue;
    let locations: Location[];
    try {
      locations =
        line.startsWith('{"') || line.startsWith('{ ')
          ? [parseRecord(line, number)]
          : await lister.list(line === '-' ? './-' : line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { candidates: [], siblings: [], failures: [failureOf(error)] };
      continue;
    }
    for (const location of locations) {
      if (out) await refuseToOverwrite(out, [location.member?.zip ?? location.source]);
      yield { candidates: [location], siblings: [] };
    }
  }
}

function parseRecord(line: string, number: number): Location {
  let record: Record<string, unknown>;
  try {
    record = JSON.parse(line);
  } catch {
    throw new InputError('-', 'damaged JSON', number);
  }
  const { source = `line ${number}`, text, base64 } = record;
  const content = typeof base64 === 'string' ? Buffer.from(base64, 'base64') : text;
  if (typeof content !== 'string' && !(content instanceof Buffer))
    throw new InputError('-', 'a record needs "text" or "base64"', number);
  return { source: String(source), relative: null, size: content.length, stamp: 0, content };
}
