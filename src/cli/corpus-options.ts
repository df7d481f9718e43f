import type { Command } from 'commander';
import { jobsOption, repeated, wholeNumberFrom } from './options.js';

/** The library checks the numbers. */
const numbersOf = (text: string): number[] =>
  text.split(/[/,:]/).map((part) => (part.trim() ? Number(part) : Number.NaN));

function shardOf(text: string) {
  const [index, count, ...more] = numbersOf(text);
  return { index: more.length > 0 ? Number.NaN : index, count };
}

export function addCorpusOptions(command: Command): Command {
  return command
    .optionsGroup('Corpus runs:')
    .addOption(jobsOption())
    .option('--compress', 'gzip the parts in an --out folder')
    .option('--part-size <n>', 'documents in each part (default: 500)', wholeNumberFrom(1))
    .option('--one-per-film', 'keep one upload of each film in an OPUS release')
    .option('--with-uploads', "use each film's other uploads as siblings")
    .option('--xces <file>', 'take siblings from an OPUS alignment')
    .option('--xces-corpus <zip>', 'where the other side of that alignment is; repeatable', repeated)
    .option('--split <shares>', 'split by film into train, dev and test, such as 90/5/5', numbersOf)
    .option('--shard <i/n>', 'do only the ith of n parts of the run, for job arrays', shardOf)
    .option('--list', 'print the documents that the run would take, and stop')
    .option('--stream', 'read a path or a JSON document from each line of standard input')
    .option('--ignore-bad', 'exit with 0 even if some documents cannot be read');
}
