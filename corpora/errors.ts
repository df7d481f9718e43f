/** A fault in what the user supplied. The message is one line: the file, the place and the cause. Exit code 1. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly source: string,
    readonly reason: string,
    readonly line?: number,
  ) {
    super(`${source}${line === undefined ? '' : `:${line}`}: ${reason}`);
  }
}

/** Options that are wrong whatever the input holds. Exit code 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** Something the machine lacks or refuses: an optional runtime, ffmpeg, room on the disk. Exit code 1. */
export class EnvironmentError extends Error {
  override readonly name = 'EnvironmentError';
}
