import { Readable } from 'node:stream';
import { EnvironmentError, InputError, UsageError } from '../../corpora/errors.js';
import type { Items } from '../io/write-with.js';
import type { Reply } from './worker.js';

/** Lets the others work on while one has a long item, and bounds what waits in memory. */
const QUEUED_FOR_EACH = 4;

/**
 * Gives each item to the default export of `module`, in `jobs` threads or, for one job, in this one. Results and errors
 * come in the items' order.
 */
export async function* inWorkers<Item, Result>(module: URL, items: Items<Item>, jobs: number): AsyncGenerator<Result> {
  if (jobs <= 1) {
    const { default: work } = await import(module.href);
    for await (const item of items) yield work(item);
    return;
  }
  const { Tinypool } = await import('tinypool');
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: jobs, maxThreads: jobs, concurrentTasksPerWorker: 2 });
  const running = new Set<Promise<unknown>>();
  function send(item: Item): Promise<unknown> {
    const reply = pool.run({ module: module.href, item });
    running.add(reply);
    return reply.finally(() => running.delete(reply));
  }
  try {
    const replies = Readable.from(items, { highWaterMark: 1 }).map(send, { concurrency: QUEUED_FOR_EACH * jobs });
    for await (const reply of replies) yield resultOf<Result>(reply);
  } finally {
    // Stopping a thread inside native code, such as the encoder's, aborts the process.
    pool.cancelPendingTasks();
    await Promise.allSettled(running);
    await pool.destroy();
  }
}

function resultOf<Result>(reply: Reply<Result>): Result {
  if ('input' in reply) throw new InputError(...reply.input);
  if ('usage' in reply) throw new UsageError(reply.usage);
  if ('environment' in reply) throw new EnvironmentError(reply.environment);
  return reply.result;
}
