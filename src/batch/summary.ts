import type { InputError } from '../../corpora/errors.js';
import { errorOf, type Failure, type Outcome } from './task.js';

export interface RunSummary {
  /** Segmented, by this run or the one that it resumed. */
  documents: number;
  sentences: number;
  turns: number;
  failed: number;
  /** Files in folders and zips that are no subtitles. */
  skipped: number;
  /** Of `documents`, those that an earlier run wrote. */
  resumed: number;
  /** False if the reader of the output closed it early. */
  finished: boolean;
}

/** What some documents came to. */
export interface Counts extends Pick<RunSummary, 'documents' | 'sentences' | 'turns' | 'skipped'> {
  failures: Failure[];
}

export const noCounts = (): Counts => ({ documents: 0, sentences: 0, turns: 0, skipped: 0, failures: [] });

export const countsOf = ({ result, failures }: Outcome): Counts => ({
  documents: result ? 1 : 0,
  sentences: result?.sentences ?? 0,
  turns: result?.turns ?? 0,
  skipped: result || failures.length > 0 ? 0 : 1,
  failures,
});

export function addCounts(total: Counts, more: Counts, onFailure?: (error: InputError) => void): void {
  total.documents += more.documents;
  total.sentences += more.sentences;
  total.turns += more.turns;
  total.skipped += more.skipped;
  for (const failure of more.failures) {
    total.failures.push(failure);
    onFailure?.(errorOf(failure));
  }
}

export const summaryOf = ({ failures, ...counts }: Counts, { resumed = 0, finished = true } = {}): RunSummary => ({
  ...counts,
  failed: failures.length,
  resumed,
  finished,
});
