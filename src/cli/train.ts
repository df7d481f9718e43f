import { type Command, Option } from 'commander';
import { percent } from '../../corpora/wording.js';
import { FAMILIES } from '../../features/family-names.js';
import type { TrainingReport, TrainOptions } from '../train.js';
import type { ExportOptions } from '../training/export-examples.js';
import { encodingOption, examples, numberIn, seedOption, wholeNumberFrom } from './options.js';
import { clearProgress, terminal } from './terminal.js';
import { DEFAULT_THREAD_MODEL, isThreadTask, taskOption, trainThreadModel } from './thread-task.js';

interface Flags extends Partial<TrainOptions> {
  export?: ExportOptions['format'];
  json?: boolean;
}

const DEFAULT_OUT = 'trained.model';

function summarise({ titles, documents, pairs, heldOut }: TrainingReport, out: string): string {
  const lines = [`Wrote ${out} (titles: ${titles}, documents: ${documents}, pairs: ${pairs}).`];
  if (heldOut) {
    const before = heldOut.before === undefined ? '' : `, before training ${percent(heldOut.before, 1)}`;
    lines.push(
      `Held out (titles: ${heldOut.titles}, pairs: ${heldOut.pairs}): ` +
        `accuracy ${percent(heldOut.accuracy, 1)}${before}, baseline ${percent(heldOut.baseline, 1)}.`,
    );
  }
  return lines.join('\n');
}

export function addTrain(program: Command): void {
  program
    .command('train')
    .description('train a model on labelled dialogue')
    .argument('<corpus...>', 'labelled corpora, subtitles that carry speakers, or folders of them')
    .addOption(taskOption())
    .option('--lang <code>', 'train on this language alone (default: all that the corpus holds)')
    .addOption(encodingOption())
    .option(
      '-o, --out <path>',
      `where to write (default: ${DEFAULT_OUT} or ${DEFAULT_THREAD_MODEL}, or standard output with --export)`,
    )
    .option('--from <model>', 'go on from a shipped model (linear, or default for threads), or from a model file')
    .option('--teacher <model>', 'learn from this model too, such as encoder; subtitles then need no labels')
    .option('--holdout <share>', 'share of titles kept out to measure on (default: 0.1)', numberIn(0, 1))
    .option('--passes <count>', 'passes over the corpus (default: 2)', wholeNumberFrom(1))
    .addOption(seedOption('the split and the order'))
    .option('--without <families>', `feature families to leave out: ${FAMILIES.join(',')}`, (list) => list.split(','))
    .addOption(
      new Option('--export <format>', 'write the examples and train nothing')
        .choices(['vw', 'encoder'])
        .conflicts(['teacher', 'holdout', 'passes', 'seed', 'json']),
    )
    .option('--scripts <paths...>', 'for threads: scripts with no annotations, to learn a new lexicon from')
    .option('--exclude <files...>', 'for threads: annotation files whose scenes are left out of those scripts')
    .option('--json', 'report as JSON')
    .addHelpText(
      'after',
      examples(
        'subturn train --lang en corpus/ --out english.model',
        'subturn train --from linear corrected.jsonl --out my-show.model',
        'subturn train corpus/ --export vw --out examples.vw',
        'subturn train --task threads annotations.tsv --from default',
      ),
    )
    .action(async (inputs: string[], flags: Flags) => {
      if (isThreadTask(flags, { turns: ['teacher', 'passes', 'without'], threads: ['scripts', 'exclude'] }))
        return trainThreadModel(inputs, flags);
      if (flags.export) {
        const { exportExamples } = await import('../training/export-examples.js');
        return exportExamples(inputs, { ...flags, ...terminal, format: flags.export });
      }
      const { train } = await import('../train.js');
      const { out = DEFAULT_OUT } = flags;
      const report = await train(inputs, { ...flags, ...terminal, out });
      clearProgress();
      const say = out === '-' ? console.error : console.log;
      say(flags.json ? JSON.stringify(report) : summarise(report, out));
    });
}
