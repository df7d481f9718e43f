import type { Dialogue } from '../corpora/dialogue.js';
import { type OutputFormat, WRITERS } from '../corpora/writers/index.js';
import { type Destination, writeOutput } from './output.js';

export interface WriteOptions extends Destination {
  format?: OutputFormat;
}

export function writeDialogues(
  dialogues: Iterable<Dialogue> | AsyncIterable<Dialogue>,
  options: WriteOptions = {},
): Promise<void> {
  const writer = WRITERS[options.format ?? 'text'];
  async function* chunks(): AsyncGenerator<string> {
    for await (const dialogue of dialogues) yield writer.write(dialogue);
  }
  return writeOutput(chunks(), options);
}
