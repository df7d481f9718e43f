import { type InputError, UsageError } from '../../corpora/errors.js';
import { parseLang } from '../../corpora/languages/names.js';
import type { SegmentOptions } from '../segment.js';

export const SPLITS = ['train', 'dev', 'test'] as const;
export type Split = (typeof SPLITS)[number];

export interface Shard {
  /** From 1 to `count`. 0 is another name for `count`, so job arrays may count from either. */
  index: number;
  count: number;
}

export interface CorpusRunOptions extends SegmentOptions {
  /** Worker threads. By default one for each core, if there are enough documents to pay for their start. */
  jobs?: number;
  /** Keep one upload of each film in each language. */
  onePerFilm?: boolean;
  /** Use the film's other uploads as siblings. */
  withUploads?: boolean;
  /** An XCES file, whose links give each document its siblings. */
  xces?: string;
  /** The zips or folders that hold the other side of those links, if the inputs do not. */
  xcesCorpus?: string[];
  /** The shares of train, dev and test, such as `[90, 5, 5]`. A film's split depends on nothing but the film. */
  split?: readonly number[];
  /** Do only this part of the run. */
  shard?: Shard;
  /** Called for each document that cannot be read, in order. The run goes on. */
  onFailure?: (error: InputError) => void;
}

export function checkRunOptions({ lang, jobs = 1, shard, split, xces, xcesCorpus }: CorpusRunOptions): void {
  // Before the run records its options in the output folder, which would then refuse the corrected command.
  if (lang) parseLang(lang);
  const isWhole = (value: number, least: number) => Number.isInteger(value) && value >= least;
  if (!isWhole(jobs, 1)) throw new UsageError('--jobs takes a whole number of at least 1');
  if (shard && !(isWhole(shard.count, 1) && isWhole(shard.index, 0) && shard.index <= shard.count)) {
    throw new UsageError('--shard takes I/N with I at most N, such as 3/16');
  }
  if (split && !(split.length === 3 && split.every((share) => share >= 0 && share < Infinity) && split.some(Boolean))) {
    throw new UsageError('--split takes the shares of train, dev and test, such as 90/5/5');
  }
  if (xcesCorpus && !xces) throw new UsageError('--xces-corpus needs --xces');
}

const OPTIONS_OF_ONE_FILM = ['with', 'audio', 'recording'] as const;

/** For a run of several documents. */
export async function refuseOptionsOfOneFilm(options: SegmentOptions): Promise<void> {
  const name = OPTIONS_OF_ONE_FILM.find((name) => [options[name] ?? []].flat().length > 0);
  const instead = name === 'with' ? ', or use --with-uploads or --xces' : '';
  if (name) throw new UsageError(`--${name} belongs to one film: give one input${instead}`);
  const { diarization } = options;
  if (diarization !== undefined && !(await (await import('../io/read-diarization.js')).holdsSeveral(diarization))) {
    throw new UsageError('this --diarization belongs to one film: give one input, or a folder of diarizations');
  }
}

/** The files that options name, which must not be overwritten either. */
export const pathsInOptions = ({ with: siblings = [], diarization, audio, model }: SegmentOptions): string[] =>
  [...siblings, diarization, audio, model].filter((value) => typeof value === 'string');
