// `eval --task threads` and `train --task threads`.
import { Option } from 'commander';
import { UsageError } from '../../corpora/errors.js';
import { plural } from '../../corpora/wording.js';
import type { EvaluateThreadsOptions } from '../threads/evaluate.js';
import type { TrainThreadsOptions } from '../threads/train.js';
import { clearProgress, terminal } from './terminal.js';

export const DEFAULT_THREAD_MODEL = 'threads.json.gz';

export const taskOption = (): Option =>
  new Option('--task <task>', 'turns in subtitles, or threads from annotation files (default: turns)').choices([
    'turns',
    'threads',
  ]);

/** Whether the task is threads. Refuses the options that belong to the other task alone. */
export function isThreadTask(flags: object, only: { turns: string[]; threads: string[] }): boolean {
  const other = 'task' in flags && flags.task === 'threads' ? 'turns' : 'threads';
  const misplaced = only[other].find((name) => name in flags);
  if (misplaced) throw new UsageError(`--${misplaced} is for --task ${other}`);
  return other === 'turns';
}

type EvalFlags = EvaluateThreadsOptions & { model?: string; links?: string[]; out?: string };

export async function evalThreads(inputs: string[], flags: EvalFlags, format = 'text'): Promise<void> {
  if (format === 'html') throw new UsageError('--task threads is written as text or json');
  const [{ evaluateThreads }, { formatThreadEvaluation }, { listPaths }, { writeOutput }] = await Promise.all([
    import('../threads/evaluate.js'),
    import('../threads/tables.js'),
    import('../threads/read.js'),
    import('../io/output.js'),
  ]);
  const { out, model, links = [] } = flags;
  const evaluation = await evaluateThreads(inputs, flags);
  const text = format === 'json' ? `${JSON.stringify(evaluation)}\n` : formatThreadEvaluation(evaluation);
  await writeOutput([text], { out, inputs: [model, ...links, ...listPaths(inputs)] });
}

type TrainFlags = Partial<TrainThreadsOptions> & { export?: string; json?: boolean };

export async function trainThreadModel(inputs: string[], flags: TrainFlags): Promise<void> {
  if (flags.export === 'vw') throw new UsageError('--task threads exports examples for the encoder alone');
  const [{ exportThreadExamples, trainThreads }, { formatThreadEvaluation }] = await Promise.all([
    import('../threads/train.js'),
    import('../threads/tables.js'),
  ]);
  if (flags.export) return exportThreadExamples(inputs, flags);
  const { out = DEFAULT_THREAD_MODEL } = flags;
  const report = await trainThreads(inputs, { ...flags, ...terminal, out });
  clearProgress();
  const { titles, lines, heldOut } = report;
  const measured = heldOut ? `\nHeld out: ${formatThreadEvaluation(heldOut).trimEnd()}` : '';
  const say = out === '-' ? console.error : console.log;
  say(
    flags.json
      ? JSON.stringify(report)
      : `Wrote ${out} (${plural(titles, 'title')}, ${plural(lines, 'line')}).${measured}`,
  );
}
