import { availableParallelism } from 'node:os';
import { EnvironmentError, UsageError } from '../../corpora/errors.js';
import type { Items } from '../write-with.js';
import type { CorpusRunOptions } from './options.js';
import type { Plan, Planned } from './plan.js';
import { errorOf, type Outcome, runTask, type Task, type TaskOptions } from './task.js';
import type { Reply } from './worker.js';

/** A worker takes about as long to start as this many documents take. */
const DOCUMENTS_A_WORKER = 25;

/** Runs some of a plan's documents, with progress. `done` counts those that an earlier run finished. */
export async function* runPlanned(
  plan: Plan,
  documents: Planned[],
  options: CorpusRunOptions & TaskOptions,
  done = 0,
): AsyncGenerator<Outcome> {
  const usual = Math.min(availableParallelism(), Math.ceil(documents.length / DOCUMENTS_A_WORKER));
  const readsStdin = documents.some(({ location }) => location.source === '-');
  const jobs = readsStdin ? 1 : Math.min(options.jobs ?? usual, documents.length);
  const total = done + documents.length;
  function* tasks(): Generator<Task> {
    for (const document of documents) yield plan.taskOf(document);
  }
  if (total > 1) options.onProgress?.({ task: 'segmenting', done, total });
  // With one document, the progress of interest is inside it.
  const own = { ...options, jobs, onProgress: total > 1 ? undefined : options.onProgress };
  let count = done;
  for await (const outcome of runTasks(tasks(), own)) {
    if (total > 1) options.onProgress?.({ task: 'segmenting', done: ++count, total });
    yield outcome;
  }
}

/** Outcomes come in the order of the tasks, and so do their warnings, whatever the number of workers. */
export async function* runTasks(tasks: Items<Task>, options: CorpusRunOptions & TaskOptions): AsyncGenerator<Outcome> {
  const { jobs = 1, model } = options;
  // A classifier of the caller's own cannot be sent to another thread.
  const outcomes =
    jobs > 1 && typeof model !== 'object' ? inThreads(tasks, options, jobs) : inThisThread(tasks, options);
  for await (const outcome of outcomes) {
    for (const warning of outcome.warnings) options.onWarning?.(warning);
    yield outcome;
  }
}

async function* inThisThread(tasks: Items<Task>, options: TaskOptions): AsyncGenerator<Outcome> {
  for await (const task of tasks) yield runTask(task, options);
}

async function* inThreads(tasks: Items<Task>, all: TaskOptions, jobs: number): AsyncGenerator<Outcome> {
  const { inWorkers } = await import('../in-workers.js');
  const options = Object.fromEntries(Object.entries(all).filter(([, value]) => typeof value !== 'function'));
  async function* messages() {
    for await (const task of tasks) yield { task, options };
  }
  for await (const reply of inWorkers<unknown, Reply>(new URL('./worker.js', import.meta.url), messages(), jobs)) {
    if ('input' in reply) throw errorOf(reply.input);
    if ('usage' in reply) throw new UsageError(reply.usage);
    if ('environment' in reply) throw new EnvironmentError(reply.environment);
    yield reply.outcome;
  }
}
