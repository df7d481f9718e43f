import { isTimed } from '../../align/timeline.js';
import { hearVoices, synchronise } from '../../align/voices.js';
import type { Evidence } from '../../classifiers/combiner.js';
import { diarizationEvidence } from '../../classifiers/diarization/evidence.js';
import type { Diarization, Heard } from '../../corpora/diarization/segment.js';
import type { Speech } from '../../corpora/document.js';
import { InputError, UsageError } from '../../corpora/errors.js';
import type { Labels } from '../../corpora/labelled.js';
import { type Input, type ReadOptions, readDocument } from '../io/input.js';
import { findDiarization } from '../io/read-diarization.js';
import type { Reporting } from '../reporting.js';

export interface VoiceOptions extends Reporting {
  /** Who spoke when: RTTM, LIUM `.seg` or JSON, or a folder of such files named after the subtitles. */
  diarization?: Input;
  /** Which recording, where the diarization holds several. */
  recording?: string;
  /** The path of an audio or video file to diarize. Needs ffmpeg. */
  audio?: string;
}

/** What the voices say of a document. */
export interface Voices {
  evidence: Evidence;
  /** For each sentence; null where nobody is heard. */
  clusters: (string | null)[];
}

interface Hearing {
  source: string;
  heard: (Heard | null)[];
  /** Whether the times alone show that this is the subtitles' recording. */
  inStep: boolean;
}

/** Where the times prove nothing, most sentences must be heard, and the voices must be this reliable. */
const LEAST_RELIABILITY = 0.25;

/** The probability of a new turn where a script gives one. */
const SCRIPTED = 0.99;

/**
 * Weighs a diarization or a recording against a script's labels, where they are `known`, and else against the
 * probabilities so far. Null, with a warning, if it does not fit.
 */
export async function weighVoices(
  speech: Speech,
  probabilities: Float32Array,
  options: VoiceOptions,
  known?: Labels,
): Promise<Voices | null> {
  const { source, heard, inStep } = await hear(speech, options);
  const surest = probabilities.map((guess, i) => {
    const isNew = known?.newTurn[i] ?? null;
    if (isNew === null) return guess;
    return isNew ? SCRIPTED : 1 - SCRIPTED;
  });
  const evidence = diarizationEvidence(speech.sentences, heard, surest);
  if (inStep || (mostAreHeard(heard) && evidence.reliability >= LEAST_RELIABILITY)) {
    return { evidence, clusters: heard.map((voice) => voice?.cluster ?? null) };
  }
  options.onWarning?.(`${source}: ${misfit(speech)}, so it is not used`);
  return null;
}

/**
 * Who speaks each sentence of the subtitles, from an audio or video file. Times are the recording's.
 *
 * @example
 * const rttm = writeRttm(await diarize('film.srt', 'film.mkv'));
 */
export async function diarize(
  subtitles: Input,
  audio: string,
  options: ReadOptions & Reporting = {},
): Promise<Diarization> {
  const speech = await readDocument(subtitles, options);
  const { recording, voices, inStep } = await listenTo(speech, audio, options);
  if (!inStep && !mostAreHeard(voices)) throw new InputError(audio, misfit(speech));
  if (!inStep)
    options.onWarning?.(`${audio}: no offset from ${speech.source} was found, so its times are used as they are`);
  const segments = voices.filter((voice) => voice !== null).sort((a, b) => a.start - b.start);
  return { source: audio, recording, segments };
}

const misfit = ({ source }: Speech): string => `it does not fit ${source}`;
const mostAreHeard = (voices: readonly unknown[]): boolean => voices.filter(Boolean).length > voices.length / 2;

function requireTimes({ source, sentences }: Speech): void {
  if (!isTimed(sentences)) throw new InputError(source, 'it has no times to match with a recording');
}

async function listenTo(speech: Speech, audio: string, reporting: Reporting) {
  requireTimes(speech);
  const { listen } = await import('./listen.js');
  return listen(speech, audio, reporting);
}

async function hear(speech: Speech, { diarization, recording, audio, ...reporting }: VoiceOptions): Promise<Hearing> {
  if (diarization === undefined) {
    if (audio === undefined || recording !== undefined) throw new UsageError('--recording needs --diarization');
    const { voices, inStep } = await listenTo(speech, audio, reporting);
    return { source: audio, heard: voices.map((voice) => voice && { cluster: voice.speaker, clarity: 1 }), inStep };
  }
  if (audio !== undefined) throw new UsageError('give --diarization or --audio, not both');
  requireTimes(speech);
  const { source, segments } = await findDiarization(diarization, speech, recording);
  const intervals = synchronise(speech.sentences, segments);
  return { source, heard: intervals ? hearVoices(intervals, segments) : [], inStep: intervals !== null };
}
