// The work on one document, in a worker or not. What goes in and out is plain data.
import type { Dialogue } from '../../corpora/dialogue.js';
import type { Document } from '../../corpora/document.js';
import { EnvironmentError, InputError, UsageError } from '../../corpora/errors.js';
import { FORMATS, type OutputFormat } from '../../corpora/writers/index.js';
import type { WriterOptions } from '../../corpora/writers/writer.js';
import type { XcesLink } from '../../corpora/xces.js';
import { readDocument } from '../io/input.js';
import { loadClassifier } from '../models.js';
import { type SegmentOptions, segmentDocument } from '../segment.js';
import { inputOf, type Location } from './location.js';

export interface Task {
  /** The document, then those that stand in for it if it cannot be read. */
  candidates: Location[];
  siblings: { location: Location; links?: XcesLink[] }[];
  /** What is already known to be wrong with it. */
  failures?: Failure[];
}

/** With a `format`, the outcome holds the written text and not the dialogue, which costs far more to hand back. */
export type TaskOptions = SegmentOptions & WriterOptions & { format?: OutputFormat };

export interface Order {
  task: Task;
  options: TaskOptions;
}

/** The fields of an `InputError`. Errors lose their class between threads. */
export type Failure = Pick<InputError, 'source' | 'reason' | 'line'>;

export interface Outcome {
  failures: Failure[];
  warnings: string[];
  /** Absent if the document failed, or turned out to be no subtitle at all. */
  result?: { source: string; sentences: number; turns: number; dialogue?: Dialogue; chunks: string[] };
}

export const failureOf = ({ source, reason, line }: InputError): Failure => ({ source, reason, line });
export const errorOf = ({ source, reason, line }: Failure): InputError => new InputError(source, reason, line);

/** Throws only what would stop every other document too, such as a damaged model. */
export default async function runTask({ task, options }: Order): Promise<Outcome> {
  const { candidates, siblings, failures = [] } = task;
  const outcome: Outcome = { failures, warnings: [] };
  const onWarning = (message: string) => void outcome.warnings.push(message);
  for (const [i, location] of candidates.entries()) {
    const { source } = location;
    try {
      const document = await readDocument(await inputOf(location), options);
      const others = siblings.filter(({ location, links }) =>
        links ? i === 0 : !candidates.slice(0, i + 1).some((tried) => tried.source === location.source),
      );
      const own = {
        explain: options.format && FORMATS[options.format].explains,
        ...options,
        onWarning,
        with: [...(options.with ?? []), ...(await readSiblings(others, document, onWarning))],
      };
      const dialogue = await segmentDocument(document, own);
      const counts = { source, sentences: document.sentences.length, turns: dialogue.turns.length };
      outcome.result = options.format
        ? { ...counts, chunks: await write(dialogue, options.format, options) }
        : { ...counts, dialogue, chunks: [] };
      break;
    } catch (error) {
      // OPUS keeps alignments beside the documents.
      const isAlignment = error instanceof InputError && error.reason.includes('<cesAlign>');
      if (!isAlignment || location.relative === null) failures.push(await blame(error, source, options));
    }
  }
  return outcome;
}

/** The failure of the document `source`. Throws an error that is not its own. */
async function blame(error: unknown, source: string, { model, lang = 'und', several }: TaskOptions): Promise<Failure> {
  if (error instanceof UsageError || error instanceof EnvironmentError) throw error;
  if (!(error instanceof InputError)) {
    if (process.env.SUBTURN_DEBUG) throw error;
    return { source, reason: `unexpected ${error} (set SUBTURN_DEBUG=1 for a trace to report)` };
  }
  if (error.source === source) return failureOf(error);
  if (!several) throw error;
  // If the model loads, the fault is in a file that goes with this document, such as its diarization.
  await loadClassifier(model, lang);
  return { source, reason: error.message };
}

/** A sibling that cannot be read only leaves less evidence. */
async function readSiblings(siblings: Task['siblings'], { lang }: Document, onWarning: (message: string) => void) {
  const read: NonNullable<SegmentOptions['with']>[number][] = [];
  for (const { location, links } of siblings) {
    try {
      const speech = await readDocument(await inputOf(location), links ? {} : { lang });
      read.push(links ? { speech, xces: links } : speech);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onWarning(`${error.message}; not used as a sibling`);
    }
  }
  return read;
}

/** A chunk for each of the format's files. */
async function write(dialogue: Dialogue, format: OutputFormat, options: WriterOptions): Promise<string[]> {
  const writer = await FORMATS[format].load();
  return ('files' in writer ? Object.values(writer.files) : [writer]).map((file) => file.write(dialogue, options));
}
