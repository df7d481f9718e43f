import { Readable } from 'node:stream';

/** Lets the others work on while one has a long item, and bounds what waits in memory. */
const QUEUED_FOR_EACH = 4;

/** Gives each item to the default export of `module` in one of `jobs` threads. Results come in the items' order. */
export async function* inWorkers<Item, Result>(
  module: URL,
  items: Iterable<Item> | AsyncIterable<Item>,
  jobs: number,
): AsyncGenerator<Result> {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({ filename: module.href, minThreads: jobs, maxThreads: jobs, concurrentTasksPerWorker: 2 });
  try {
    yield* Readable.from(items, { highWaterMark: 1 }).map((item) => pool.run(item), {
      concurrency: QUEUED_FOR_EACH * jobs,
    });
  } finally {
    await pool.destroy();
  }
}
