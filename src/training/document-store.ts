import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Documents } from '../../classifiers/linear/training.js';
import { EnvironmentError } from '../../corpora/errors.js';
import type { LabelledDocument } from '../../corpora/labelled.js';
import { formatLabelled, parseLabelled } from '../../corpora/labelled-format.js';
import { describeSystemError } from '../system-errors.js';

/** Keeps documents in a temporary file, so that training can visit a corpus of any size in random order. */
export class DocumentStore implements Documents {
  private readonly path = join(tmpdir(), `subturn-${crypto.randomUUID()}`);
  private readonly file = this.writing(() => openSync(this.path, 'wx+', 0o600));
  private readonly offsets = [0];
  private readonly byTitle = new Map<string, number[]>();

  constructor() {
    // The open file outlives its name, so nothing is left behind however the process ends.
    unlinkSync(this.path);
  }

  get length(): number {
    return this.offsets.length - 1;
  }

  add(document: LabelledDocument): void {
    const bytes = Buffer.from(formatLabelled(document));
    this.writing(() => writeFileSync(this.file, bytes));
    this.byTitle.set(document.title, [...this.indexesOf(document.title), this.length]);
    this.offsets.push(this.offsets[this.length] + bytes.length);
  }

  at(index: number): LabelledDocument {
    const bytes = Buffer.allocUnsafe(this.offsets[index + 1] - this.offsets[index]);
    readSync(this.file, bytes, 0, bytes.length, this.offsets[index]);
    return parseLabelled(bytes.toString(), this.path);
  }

  indexesOf(title: string): readonly number[] {
    return this.byTitle.get(title) ?? [];
  }

  close(): void {
    closeSync(this.file);
  }

  private writing<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw new EnvironmentError(`cannot write to ${tmpdir()}: ${describeSystemError(error)}`);
    }
  }
}
