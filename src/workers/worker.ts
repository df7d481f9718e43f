// The entry point of the threads that `inWorkers` starts.
import { EnvironmentError, InputError, UsageError } from '../../corpora/errors.js';

/** A result, or the fields of a foreseen error: errors lose their class between threads. */
export type Reply<Result> =
  | { result: Result }
  | { input: ConstructorParameters<typeof InputError> }
  | { usage: string }
  | { environment: string };

export default async function work({ module, item }: { module: string; item: unknown }): Promise<Reply<unknown>> {
  try {
    return { result: await (await import(module)).default(item) };
  } catch (error) {
    if (error instanceof InputError) return { input: [error.source, error.reason, error.line] };
    if (error instanceof UsageError) return { usage: error.message };
    if (error instanceof EnvironmentError) return { environment: error.message };
    throw error;
  }
}
