import { InputError } from '../../corpora/errors.js';
import type { LabelledDocument } from '../../corpora/labelled.js';
import { formatLabelled, isLabelledCorpus, parseLabelled } from '../../corpora/labelled-format.js';
import { type Destination, writeOutput } from '../io/output.js';
import { readHead, streamLines, streamText } from '../io/stream-text.js';

/** Whether the file is a labelled corpus, by its first bytes. */
export const holdsLabelledCorpus = async (path: string): Promise<boolean> => isLabelledCorpus(await readHead(path));

/** Streams the documents of a corpus file, `.jsonl` or `.jsonl.gz`. */
export async function* readLabelled(path: string): AsyncGenerator<LabelledDocument> {
  let lineNumber = 0;
  let documents = 0;
  for await (const json of streamLines(streamText(path), path)) {
    lineNumber++;
    if (json === '') continue;
    documents++;
    yield parseLabelled(json, path, lineNumber);
  }
  if (documents === 0) throw new InputError(path, 'the corpus is empty');
}

/** Writes a corpus file, compressed if its name ends in `.gz`. */
export function writeLabelled(
  documents: Iterable<LabelledDocument> | AsyncIterable<LabelledDocument>,
  destination: Destination,
): Promise<void> {
  async function* formatted(): AsyncGenerator<string> {
    for await (const document of documents) yield formatLabelled(document);
  }
  return writeOutput(formatted(), destination);
}
