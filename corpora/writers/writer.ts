import type { Dialogue } from '../dialogue.js';

export interface WriterOptions {
  /** Also write sound cues and lyrics, marked as such. */
  keepNonSpeech?: boolean;
  /** Seconds of silence that end a conversation. */
  maxPause?: number;
  /** Keep only the exchanges whose boundaries are this sure. */
  minConfidence?: number;
  /** The output holds several documents. */
  several?: boolean;
}

/**
 * One file, written document by document: `header`, then each `write` with `separator` between those that are not
 * empty, then `footer`. `write` keeps no state, so any thread may run it.
 */
export interface FileWriter<T = Dialogue> {
  header?: string;
  write(item: T, options: WriterOptions): string;
  separator?: string;
  footer?: string;
}

/** A folder, as a writer for each of its files. */
export interface FolderWriter<T = Dialogue> {
  files: Record<string, FileWriter<T>>;
}

export type Writer<T = Dialogue> = FileWriter<T> | FolderWriter<T>;

export const jsonLines = (records: readonly unknown[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');
