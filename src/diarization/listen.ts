import { parse } from 'node:path';
import { sentenceIntervals } from '../../align/timeline.js';
import { synchronise } from '../../align/voices.js';
import { detectSpeech } from '../../classifiers/diarization/activity.js';
import { diarizeFrames } from '../../classifiers/diarization/diarizer.js';
import { extractFrames } from '../../classifiers/diarization/mfcc.js';
import type { SpeakerSegment } from '../../corpora/diarization/segment.js';
import type { Speech } from '../../corpora/document.js';
import type { Reporting } from '../reporting.js';
import { decodeAudio } from './ffmpeg.js';

export interface Listening {
  recording: string;
  /** For each sentence, its voice and its time in the recording; null where nothing is heard. */
  voices: (SpeakerSegment | null)[];
  /** Whether the pauses of the recording bear out the subtitles. If not, their own times were used. */
  inStep: boolean;
}

/** Tells the voices of the sentences apart in an audio or video file. */
export async function listen({ sentences }: Speech, audio: string, reporting: Reporting): Promise<Listening> {
  const frames = await extractFrames(decodeAudio(audio, reporting));
  const synchronised = synchronise(sentences, detectSpeech(frames));
  const placed = (synchronised ?? sentenceIntervals(sentences)).map((interval, i) => ({
    ...interval,
    startIsGuessed: !sentences[i].startsCue,
  }));
  return { recording: parse(audio).name, voices: diarizeFrames(frames, placed), inStep: synchronised !== null };
}
