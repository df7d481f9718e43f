import { InputError } from '../../corpora/errors.js';
import { FORMATS, type OutputFormat } from '../../corpora/writers/index.js';
import type { FileWriter, Writer } from '../../corpora/writers/writer.js';
import type { WriteOptions } from '../io/write-dialogues.js';
import { writeWith } from '../io/write-with.js';
import type { CorpusRunOptions } from './options.js';
import { addCounts, countsOf, noCounts, type RunSummary, summaryOf } from './summary.js';
import { errorOf, type Outcome } from './task.js';

/** The format's headers, separators and footers, around the text that the tasks have already written. */
export async function outcomeWriter(format: OutputFormat): Promise<Writer<Outcome>> {
  const writer = await FORMATS[format].load();
  const around = (file: FileWriter, i: number): FileWriter<Outcome> => ({
    ...file,
    write: ({ result }) => result?.chunks[i] ?? '',
  });
  if (!('files' in writer)) return around(writer, 0);
  return { files: Object.fromEntries(Object.entries(writer.files).map(([name, file], i) => [name, around(file, i)])) };
}

/** Writes a run as one output. With only one document, its failure is the run's. */
export async function writeOutcomes(
  outcomes: AsyncIterable<Outcome>,
  options: CorpusRunOptions & WriteOptions & { format: OutputFormat },
): Promise<RunSummary> {
  const counts = noCounts();
  let finished = false;
  async function* counted(): AsyncGenerator<Outcome> {
    for await (const outcome of outcomes) {
      if (!options.several && !outcome.result && outcome.failures[0]) throw errorOf(outcome.failures[0]);
      addCounts(counts, countsOf(outcome), options.onFailure);
      yield outcome;
    }
    // An empty file must not take the place of an earlier result.
    if (options.out && counts.documents === 0 && counts.failures.length + counts.skipped > 0) {
      throw new InputError(options.out, 'not written, because no document could be read');
    }
    finished = true;
  }
  await writeWith(await outcomeWriter(options.format), counted(), options);
  return summaryOf(counts, { finished });
}
