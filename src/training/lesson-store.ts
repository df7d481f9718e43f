import type { Lesson, Lessons } from '../../classifiers/linear/lesson.js';
import { formatLabelled, parseLabelled } from '../../corpora/labelled-format.js';
import { ScratchFile } from '../io/scratch-file.js';

/** Keeps lessons in a temporary file, so that training can visit a corpus of any size in random order. */
export class LessonStore implements Lessons {
  private readonly file = new ScratchFile();
  private readonly byTitle = new Map<string, number[]>();

  get length(): number {
    return this.file.length;
  }

  /** The document's line, and then its targets. */
  add({ document, targets }: Lesson): void {
    const bytes = Buffer.concat([Buffer.from(formatLabelled(document)), Buffer.copyBytesFrom(targets)]);
    this.byTitle.set(document.title, [...this.indexesOf(document.title), this.file.add(bytes)]);
  }

  at(index: number): Lesson {
    const bytes = this.file.at(index);
    const lineEnd = bytes.indexOf('\n') + 1;
    return {
      document: parseLabelled(bytes.toString('utf8', 0, lineEnd), this.file.path),
      targets: new Float32Array(Uint8Array.from(bytes.subarray(lineEnd)).buffer),
    };
  }

  indexesOf(title: string): readonly number[] {
    return this.byTitle.get(title) ?? [];
  }

  close(): void {
    this.file.close();
  }
}
