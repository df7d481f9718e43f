import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import yauzl from 'yauzl';

const WINDOW_BYTES = 1 << 20;

/** yauzl makes two small reads for each entry, and OPUS's directories hold millions. This reads ahead for it. */
class ReadAhead extends yauzl.RandomAccessReader {
  private window = Buffer.alloc(0);
  private start = 0;

  constructor(private readonly file: number) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytes?: number) => void,
  ): void {
    try {
      if (position < this.start || position + length > this.start + this.window.length) {
        const fresh = Buffer.allocUnsafe(Math.max(length, WINDOW_BYTES));
        this.window = fresh.subarray(0, readSync(this.file, fresh, 0, fresh.length, position));
        this.start = position;
      }
      const from = position - this.start;
      process.nextTick(done, null, this.window.copy(buffer, offset, from, from + length));
    } catch (error) {
      process.nextTick(done, error);
    }
  }
}

/** The entries of a zip or zip64 file, in the order that it holds them. */
export async function* entriesOf(zip: string): AsyncGenerator<yauzl.Entry> {
  const file = openSync(zip, 'r');
  try {
    yield* (await yauzl.fromRandomAccessReaderPromise(new ReadAhead(file), fstatSync(file).size)).eachEntry();
  } finally {
    closeSync(file);
  }
}
