import { InputError } from '../errors.js';

/** A stretch of one voice, in seconds. Stretches may overlap. */
export interface SpeakerSegment {
  start: number;
  end: number;
  speaker: string;
}

/** Who spoke when in one recording. */
export interface Diarization {
  /** The path as given, or another name for messages. */
  source: string;
  /** Null where the format holds one recording and does not name it. */
  recording: string | null;
  /** In order of start. */
  segments: SpeakerSegment[];
}

export interface RecordedSegment extends SpeakerSegment {
  recording: string | null;
}

/** A time or a duration as a file writes it: a number, or digits with a decimal point or comma. */
export function readTime(value: unknown, source: string, line?: number): number {
  const time = typeof value === 'string' && value.trim() !== '' ? Number(value.replace(',', '.')) : value;
  if (typeof time === 'number' && Number.isFinite(time)) return time;
  throw new InputError(source, `expected a time, found ${JSON.stringify(value)?.slice(0, 40) ?? 'none'}`, line);
}

/** The voice that a diarization hears in a sentence. */
export interface Heard {
  cluster: string;
  /** From 0, where another voice is heard as much, to 1, where no other is. */
  clarity: number;
}
