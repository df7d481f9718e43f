import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EnvironmentError } from '../../corpora/errors.js';
import { describeSystemError } from './system-errors.js';

/** Keeps records in a temporary file, to be read back in any order. Only their offsets stay in memory. */
export class ScratchFile {
  readonly path = join(tmpdir(), `subturn-${crypto.randomUUID()}`);
  private readonly file = writing(() => openSync(this.path, 'wx+', 0o600));
  private readonly offsets = [0];

  constructor() {
    // The open file outlives its name, so nothing is left behind however the process ends.
    unlinkSync(this.path);
  }

  get length(): number {
    return this.offsets.length - 1;
  }

  /** Gives the record's index. */
  add(record: Uint8Array): number {
    const index = this.length;
    writing(() => writeFileSync(this.file, record));
    this.offsets.push(this.offsets[index] + record.length);
    return index;
  }

  at(index: number): Buffer {
    const record = Buffer.allocUnsafe(this.offsets[index + 1] - this.offsets[index]);
    readSync(this.file, record, 0, record.length, this.offsets[index]);
    return record;
  }

  close(): void {
    closeSync(this.file);
  }
}

function writing<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new EnvironmentError(`cannot write to ${tmpdir()}: ${describeSystemError(error)}`);
  }
}
