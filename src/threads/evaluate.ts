import { previous, type ThreadModel } from '../../classifiers/threads/model.js';
import { UsageError } from '../../corpora/errors.js';
import { groupBy } from '../../corpora/group-by.js';
import { sumOf } from '../../corpora/numbers.js';
import { type AnnotatedScene, type Parents, threadsOf } from '../../corpora/threads/drama.js';
import { type BootstrapOptions, confidenceIntervals } from '../evaluation/bootstrap.js';
import type { Range } from '../evaluation/result.js';
import { type Input, type ReadOptions, readText } from '../io/input.js';
import { asSubtitles, asTranscripts } from './hide.js';
import { METRICS, type Metric, pool, type Tally, tallyScene } from './metrics.js';
import { loadThreadModel, type ThreadModelChoice } from './models.js';
import { parseLinks } from './parse-links.js';
import { documentName, readAnnotations } from './read.js';

export interface EvaluateThreadsOptions extends ReadOptions, BootstrapOptions {
  model?: ThreadModelChoice;
  /** Other systems' links, as `threads --format jsonl` writes them. Each file is a row. */
  links?: readonly Input[];
}

export interface ThreadRow {
  name: string;
  /** From 0 to 1, each with its 95% interval over scenes. */
  scores: Record<Metric, { value: number; interval: Range }>;
}

export interface ThreadEvaluation {
  titles: number;
  scenes: number;
  lines: number;
  threads: number;
  rows: ThreadRow[];
}

/** Runs a model on each title's scenes together, as `threads` would. It never sees the gold links. */
export function predictParents(model: ThreadModel, scenes: readonly AnnotatedScene[]): Parents[] {
  const found = new Map<AnnotatedScene, Parents>();
  for (const own of groupBy(scenes, ({ document, lang }) => `${lang} ${document}`).values()) {
    const links = model.link({ lang: own[0].lang, scenes: own.map(({ scene }) => scene) });
    for (const [s, annotated] of own.entries()) found.set(annotated, links[s].parents);
  }
  return scenes.map((annotated) => found.get(annotated) as Parents);
}

export function scoreRow(
  name: string,
  scenes: readonly AnnotatedScene[],
  found: Parents[],
  { seed, samples = 1000 }: BootstrapOptions,
): ThreadRow {
  const tallies = scenes.map(({ parents }, s) => tallyScene(parents, found[s]));
  const figures = (drawn: readonly Tally[]) => {
    const total = pool(drawn);
    return Object.values(METRICS).map((metric) => metric(total));
  };
  const [values, intervals] = [figures(tallies), confidenceIntervals(tallies, figures, { seed, samples })];
  const scores = Object.keys(METRICS).map((metric, k) => [metric, { value: values[k], interval: intervals[k] }]);
  return { name, scores: Object.fromEntries(scores) };
}

export const tableOf = (scenes: readonly AnnotatedScene[], rows: ThreadRow[]): ThreadEvaluation => ({
  titles: new Set(scenes.map(({ document }) => document)).size,
  scenes: scenes.length,
  lines: sumOf(scenes, ({ parents }) => parents.length),
  threads: sumOf(scenes, ({ parents }) => new Set(threadsOf(parents)).size),
  rows,
});

/**
 * The paper's Table 3 on annotation files: the two baselines, then the model, also with parts of the script hidden.
 *
 * @example
 * const { rows } = await evaluateThreads(['test.tsv']);
 */
export async function evaluateThreads(
  inputs: readonly Input[],
  options: EvaluateThreadsOptions = {},
): Promise<ThreadEvaluation> {
  if (inputs.length === 0) throw new UsageError('name the annotation files to measure on');
  const model = await loadThreadModel(options.model);
  const scenes = await readAnnotations(inputs, options);
  const run = (name: string, system: ThreadModel, shown = scenes) =>
    scoreRow(name, scenes, predictParents(system, shown), options);
  const rows = [run('previous', previous), run('featurized', await loadThreadModel('featurized'))];
  for (const input of options.links ?? []) {
    const { text, source } = await readText(input);
    rows.push(scoreRow(documentName(source), scenes, parseLinks(text, source, scenes), options));
  }
  if (options.model !== 'previous' && options.model !== 'featurized') rows.push(run(model.name, model));
  rows.push(
    run(`${model.name}, action hidden`, model, asTranscripts(scenes)),
    run(`${model.name}, speakers hidden too`, model, await asSubtitles(scenes)),
  );
  return tableOf(scenes, rows);
}
