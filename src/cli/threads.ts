import { type Command, Option } from 'commander';
import { UsageError } from '../../corpora/errors.js';
import { THREAD_WRITERS, type ThreadFormat } from '../../corpora/threads/formats.js';
import type { ThreadStats } from '../../corpora/threads/stats.js';
import { formatByExtension } from '../../corpora/writers/extensions.js';
import type { ThreadOptions } from '../threads/index.js';
import { encodingOption, examples, formatOption, numberIn, outOption, seedOption } from './options.js';
import { say, terminal } from './terminal.js';

interface Flags extends ThreadOptions {
  model?: string;
  turnModel?: string;
  format?: ThreadFormat | 'json';
  out?: string;
  stats?: boolean;
  groups?: string;
  seed?: number;
  ignoreBad?: boolean;
}

const EXTENSIONS = { text: ['.txt'], jsonl: ['.jsonl'], json: ['.json'], html: ['.html'] };

const STATS_FORMATS: Record<string, (stats: ThreadStats) => Promise<string>> = {
  text: async (stats) => (await import('../threads/tables.js')).formatThreadStats(stats),
  json: async (stats) => `${JSON.stringify(stats)}\n`,
  html: async (stats) => (await import('../../corpora/pages/thread-stats.js')).statsPage(stats),
};

export function addThreads(program: Command): void {
  program
    .command('threads')
    .description('find the conversation threads of scripts or subtitles')
    .argument('<input...>', 'scripts, annotation files (TSV), subtitles or folders, or - for standard input')
    .option('--lang <code>', 'language of the dialogue, such as en or fr (default: detected)')
    .addOption(encodingOption())
    .option('--model <model>', 'default, featurized, previous or a model file (default: default)')
    .option('--turn-model <model>', 'the model that finds the turns of subtitles, as in segment')
    .option('--max-pause <seconds>', 'silence that ends a scene in subtitles (default: 5)', numberIn(0))
    .addOption(formatOption([...Object.keys(THREAD_WRITERS), 'json']))
    .addOption(outOption())
    .option('--ignore-bad', 'exit with 0 even if some files cannot be read')
    .option('--stats', 'report thread lengths and who starts threads, as text, json or html')
    .addOption(
      new Option('--groups <csv>', 'columns document, speaker, group and year, for --stats').implies({ stats: true }),
    )
    .addOption(seedOption())
    .addHelpText(
      'after',
      examples(
        'subturn threads film.fountain',
        'subturn threads film.srt --format convokit --out corpus/',
        'subturn threads scripts/ --stats --groups cast.csv --out report.html',
      ),
    )
    .action(run);
}

async function run(given: string[], flags: Flags): Promise<void> {
  const { out, stats, format = formatByExtension(EXTENSIONS, out) ?? 'text' } = flags;
  if (stats && !STATS_FORMATS[format])
    throw new UsageError(`--stats is written as ${Object.keys(STATS_FORMATS).join(', ')}`);
  if (!stats && format === 'json')
    throw new UsageError('json is a format of --stats: for the threads themselves use jsonl');
  const [{ threadCorpus }, { listPaths }, { writeThreads }, { checkOutputFile, writeOutput }] = await Promise.all([
    import('../threads/index.js'),
    import('../threads/read.js'),
    import('../threads/write.js'),
    import('../io/output.js'),
  ]);
  const files = listPaths(given);
  const inputs = [...files, flags.model, flags.turnModel, flags.groups];
  let failures = 0;
  const onFailure = (error: Error) => {
    // With nothing read there is nothing to write.
    if (++failures === files.length) throw error;
    say(error.message);
    if (!flags.ignoreBad) process.exitCode = 1;
  };
  const dramas = threadCorpus(files, { ...flags, ...terminal, onFailure });
  if (!stats) return writeThreads(dramas, { format: format as ThreadFormat, out, inputs });
  if (out) await checkOutputFile(out, inputs);
  const { threadStats } = await import('../threads/stats.js');
  await writeOutput([await STATS_FORMATS[format](await threadStats(dramas, { ...flags, ...terminal }))], { out });
}
