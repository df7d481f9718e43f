import { EnvironmentError, InputError, UsageError } from '../../corpora/errors.js';
import { type Failure, failureOf, type Outcome, runTask, type Task, type TaskOptions } from './task.js';

/** An outcome, or the error that ends the run. */
export type Reply = { outcome: Outcome } | { input: Failure } | { usage: string } | { environment: string };

export default async function work({ task, options }: { task: Task; options: TaskOptions }): Promise<Reply> {
  try {
    return { outcome: await runTask(task, options) };
  } catch (error) {
    if (error instanceof InputError) return { input: failureOf(error) };
    if (error instanceof UsageError) return { usage: error.message };
    if (error instanceof EnvironmentError) return { environment: error.message };
    throw error;
  }
}
