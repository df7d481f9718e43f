import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Lesson, Lessons } from '../../classifiers/linear/lesson.js';
import { EnvironmentError } from '../../corpora/errors.js';
import { formatLabelled, parseLabelled } from '../../corpora/labelled-format.js';
import { describeSystemError } from '../io/system-errors.js';

/** Keeps lessons in a temporary file, so that training can visit a corpus of any size in random order. */
export class LessonStore implements Lessons {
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

  /** The document's line, and then its targets. */
  add({ document, targets }: Lesson): void {
    const bytes = Buffer.concat([Buffer.from(formatLabelled(document)), Buffer.copyBytesFrom(targets)]);
    this.writing(() => writeFileSync(this.file, bytes));
    this.byTitle.set(document.title, [...this.indexesOf(document.title), this.length]);
    this.offsets.push(this.offsets[this.length] + bytes.length);
  }

  at(index: number): Lesson {
    const bytes = Buffer.allocUnsafe(this.offsets[index + 1] - this.offsets[index]);
    readSync(this.file, bytes, 0, bytes.length, this.offsets[index]);
    const lineEnd = bytes.indexOf('\n') + 1;
    return {
      document: parseLabelled(bytes.toString('utf8', 0, lineEnd), this.path),
      targets: new Float32Array(Uint8Array.from(bytes.subarray(lineEnd)).buffer),
    };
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
