import { availableParallelism } from 'node:os';
import type { Items } from '../io/write-with.js';
import { inWorkers } from '../workers/in-workers.js';
import type { CorpusRunOptions } from './options.js';
import type { Plan, Planned } from './plan.js';
import type { Order, Outcome, Task, TaskOptions } from './task.js';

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
  // A classifier of the caller's own cannot be sent to another thread, and nor can a callback.
  const jobs = typeof options.model === 'object' ? 1 : (options.jobs ?? 1);
  const sent = Object.fromEntries(
    Object.entries(options).filter(([, value]) => jobs === 1 || typeof value !== 'function'),
  );
  async function* orders(): AsyncGenerator<Order> {
    for await (const task of tasks) yield { task, options: sent };
  }
  for await (const outcome of inWorkers<Order, Outcome>(new URL('./task.js', import.meta.url), orders(), jobs)) {
    for (const warning of outcome.warnings) options.onWarning?.(warning);
    yield outcome;
  }
}
