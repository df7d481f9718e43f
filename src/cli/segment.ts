import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { UsageError } from '../../corpora/errors.js';
import { plural } from '../../corpora/wording.js';
import type { WriteCorpusOptions } from '../batch/index.js';
import type { RunSummary } from '../batch/summary.js';
import { addCorpusOptions } from './corpus-options.js';
import {
  addVoiceOptions,
  addWriteOptions,
  combineOption,
  encodingOption,
  examples,
  langOption,
  modelOption,
  repeated,
} from './options.js';
import { say, terminal } from './terminal.js';

export function addSegment(program: Command): void {
  const command = program
    .command('segment')
    .description('split subtitles into dialogue turns')
    .argument('[input...]', 'subtitle files, folders, globs or zips, or - for standard input')
    .addOption(langOption())
    .addOption(encodingOption())
    .addOption(modelOption())
    .option(
      '--with <sibling>',
      'another subtitle of the same film, or an XCES file that names one (repeatable)',
      repeated,
    )
    .addOption(combineOption());

  addVoiceOptions(command);
  addWriteOptions(command).option('--by-thread', 'cut conversations where the thread changes too');
  addCorpusOptions(command)
    .addHelpText(
      'after',
      examples(
        'subturn segment film.srt',
        'subturn segment film.srt --out turns.jsonl',
        'subturn segment en.zip --lang en --one-per-film --compress --out turns/',
      ),
    )
    .action(run);
}

type Options = WriteCorpusOptions & { list?: boolean; stream?: boolean; ignoreBad?: boolean };

async function run(inputs: string[], { list, stream, ignoreBad, ...given }: Options): Promise<void> {
  const options = { ...given, ...terminal, onFailure: (error: Error) => say(error.message) };
  if (stream && (list || inputs.some((input) => input !== '-'))) {
    throw new UsageError('--stream reads standard input: give it no other input, and no --list');
  }
  if (!stream && inputs.length === 0) throw new UsageError("missing required argument 'input'");
  if (list) return printList(inputs, options);

  // V8 otherwise spends half a second in each thread on inlining that makes this code no faster.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  const summary = stream
    ? await (await import('../batch/stream.js')).segmentStream(process.stdin.setEncoding('utf8'), options)
    : await (await import('../batch/index.js')).writeCorpus(inputs, options);
  const isCorpus = summary.documents + summary.failed > 1 || summary.resumed > 0 || given.shard;
  if (isCorpus && summary.finished) say(describe(summary));
  if (summary.failed > 0 && !ignoreBad) process.exitCode = 1;
}

async function printList(inputs: string[], options: Options): Promise<void> {
  const [{ listCorpus }, { writeOutput }] = await Promise.all([import('../batch/index.js'), import('../io/output.js')]);
  const documents = await listCorpus(inputs, options);
  await writeOutput(
    documents.map(({ source, split }) => `${source}${split ? `\t${split}` : ''}\n`),
    { out: options.out, inputs: [...inputs, ...documents.map(({ source }) => source)] },
  );
}

function describe({ documents, sentences, turns, resumed, failed, skipped }: RunSummary): string {
  const seconds = (performance.now() / 1000).toFixed(1);
  return [
    `${plural(documents, 'document')}, ${plural(sentences, 'sentence')}, ${plural(turns, 'turn')} in ${seconds} s`,
    resumed > 0 && `${resumed} from an earlier run`,
    failed > 0 && `${failed} failed`,
    skipped > 0 && `${plural(skipped, 'other file')} skipped`,
  ]
    .filter(Boolean)
    .join('; ');
}
