import { type Command, Option } from 'commander';
import { formatByExtension } from '../../corpora/writers/extensions.js';
import type { EvaluateOptions } from '../evaluation/index.js';
import {
  combineOption,
  diarizationOption,
  encodingOption,
  examples,
  formatOption,
  langOption,
  outOption,
  repeated,
  seedOption,
} from './options.js';
import { terminal } from './terminal.js';
import { evalThreads, isThreadTask, taskOption } from './thread-task.js';

const FORMATS = { text: ['.txt'], json: ['.json'], html: ['.html'] };

interface EvalFlags extends EvaluateOptions {
  model?: string;
  diarization?: string;
  format?: keyof typeof FORMATS;
  out?: string;
}

export function addEval(program: Command): void {
  program
    .command('eval')
    .description('measure a model against gold labels, beside the baseline')
    .argument(
      '[corpus...]',
      'labelled corpora, subtitles that carry speakers, or benchmark folders (default: a demonstration)',
    )
    .addOption(taskOption())
    .addOption(langOption())
    .addOption(encodingOption())
    .option('--model <model>', 'as in segment, or with --task threads as in threads')
    .option('--with <path>', 'a sibling, or a folder or corpus with those of each title (repeatable)', repeated)
    .addOption(diarizationOption())
    .addOption(combineOption())
    .option('--ablation <corpus>', 'train on this without each feature family in turn (repeatable)', repeated)
    .option('--links <files...>', "other systems' links as jsonl, a row each, for --task threads")
    .addOption(seedOption())
    .addOption(formatOption(Object.keys(FORMATS)))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addOption(outOption())
    .addHelpText(
      'after',
      examples(
        'subturn eval --lang fr',
        'subturn eval --lang fr benchmark/fr --with benchmark/en-tv --json',
        'subturn eval --task threads test.tsv',
      ),
    )
    .action(async (corpora: string[], flags: EvalFlags) => {
      const { out, format = formatByExtension(FORMATS, out) } = flags;
      if (isThreadTask(flags, { turns: ['with', 'diarization', 'combine', 'ablation'], threads: ['links'] }))
        return evalThreads(corpora, flags, format);
      const [{ evaluate }, { formatEvaluation }, { listLabelledFiles }, { checkOutputFile, writeOutput }] =
        await Promise.all([
          import('../evaluation/index.js'),
          import('../evaluation/tables.js'),
          import('../labelled/inputs.js'),
          import('../io/output.js'),
        ]);
      if (out) {
        const files = listLabelledFiles([...corpora, ...(flags.with ?? []), ...(flags.ablation ?? [])]);
        await checkOutputFile(out, [flags.model, flags.diarization, ...files.map(({ path }) => path)]);
      }
      const evaluation = await evaluate(corpora, { ...flags, ...terminal });
      if (format === 'html')
        return writeOutput([(await import('../evaluation/page.js')).evaluationPage(evaluation)], { out });
      await writeOutput([format === 'json' ? `${JSON.stringify(evaluation)}\n` : formatEvaluation(evaluation)], {
        out,
      });
    });
}
