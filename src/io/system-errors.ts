import { getSystemErrorMap } from 'node:util';

/** The cause of a failed read or write in plain words, such as `no space left on device`. */
export function describeSystemError(error: unknown): string {
  const { errno, syscall, message } = error as NodeJS.ErrnoException;
  return (syscall && errno !== undefined && getSystemErrorMap().get(errno)?.[1]) || message;
}
