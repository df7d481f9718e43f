// The JSON of pyannote, WhisperX, Amazon Transcribe, Deepgram and AssemblyAI.
import { InputError } from '../errors.js';
import { parseJson } from '../parse-json.js';
import { type RecordedSegment, readTime, type SpeakerSegment } from './segment.js';

/** A word or a segment, with its fields still as the file has them. */
interface Entry {
  start: unknown;
  end: unknown;
  speaker: unknown;
  isWord?: boolean;
}

interface Dialect {
  /** Empty if the file is not of this dialect. */
  entries(json: unknown): Entry[];
  unitsASecond?: number;
}

const at = (json: unknown, ...path: (string | number)[]): unknown =>
  path.reduce((value, key) => (value as Record<string | number, unknown> | null | undefined)?.[key], json);

function list(json: unknown, ...path: (string | number)[]): unknown[] {
  const value = at(json, ...path);
  return Array.isArray(value) ? value : [];
}

const plain = (item: unknown): Entry => ({
  start: at(item, 'start') ?? at(item, 'start_time') ?? at(item, 'segment', 'start'),
  end: at(item, 'end') ?? at(item, 'end_time') ?? at(item, 'segment', 'end'),
  speaker: at(item, 'speaker') ?? at(item, 'speaker_label') ?? at(item, 'label'),
});

const hasSpeaker = ({ speaker }: Entry): boolean => typeof speaker === 'string' || typeof speaker === 'number';

/** Punctuation, and numbers in WhisperX, are words with no time. */
const words = (items: unknown[]): Entry[] =>
  items.map((item) => ({ ...plain(item), isWord: true })).filter(({ start }) => start !== undefined && start !== null);

/** A segment's words, which may change speaker inside it, or else the segment itself. */
function finest(segment: unknown): Entry[] {
  const named = words(list(segment, 'words')).filter(hasSpeaker);
  return named.length > 0 ? named : [plain(segment)];
}

function deepgram(json: unknown): Entry[] {
  const channels = list(json, 'results', 'channels').map((channel) => words(list(channel, 'alternatives', 0, 'words')));
  if (channels.length === 1) return channels[0];
  // Each channel numbers its speakers from 0.
  return channels.flatMap((entries, i) =>
    entries.map((entry) => ({ ...entry, speaker: hasSpeaker(entry) ? `ch_${i}_${entry.speaker}` : `ch_${i}` })),
  );
}

function pyannote(json: unknown): Entry[] {
  const output = at(json, 'output') ?? json;
  const segments = at(output, 'diarization') ?? at(output, 'exclusiveDiarization') ?? at(output, 'content') ?? output;
  return list(segments).map(plain);
}

const amazonChannels = (json: unknown): Entry[] =>
  list(json, 'results', 'channel_labels', 'channels').flatMap((channel) =>
    words(list(channel, 'items')).map((word) => ({ ...word, speaker: at(channel, 'channel_label') })),
  );

const DIALECTS: Record<string, Dialect> = {
  whisperX: { entries: (json) => list(json, 'segments').flatMap(finest) },
  amazonSpeakers: { entries: (json) => list(json, 'results', 'speaker_labels', 'segments').map(plain) },
  amazonChannels: { entries: amazonChannels },
  deepgram: { entries: deepgram },
  assemblyAi: { entries: (json) => list(json, 'utterances').flatMap(finest), unitsASecond: 1000 },
  assemblyAiWords: { entries: (json) => words(list(json, 'words')), unitsASecond: 1000 },
  pyannote: { entries: pyannote },
};

/** Seconds between two words of one speaker that still leave them in one segment. */
const LONGEST_PAUSE = 0.3;

export function parseJsonSegments(text: string, source: string): RecordedSegment[] {
  const json = parseJson(text, source);
  for (const { entries, unitsASecond = 1 } of Object.values(DIALECTS)) {
    const named = entries(json).filter(hasSpeaker);
    if (named.length > 0) return toSegments(named, unitsASecond, source).map((one) => ({ ...one, recording: null }));
  }
  throw new InputError(
    source,
    'no speakers in it: expected the JSON of pyannote, WhisperX, Amazon Transcribe, Deepgram or AssemblyAI, made with diarization on',
  );
}

function toSegments(entries: Entry[], unitsASecond: number, source: string): SpeakerSegment[] {
  const segments: SpeakerSegment[] = [];
  for (const entry of entries) {
    const [start, end] = [entry.start, entry.end].map((time) => readTime(time, source) / unitsASecond);
    if (end < start) throw new InputError(source, `the segment at ${start} s ends before it starts`);
    const speaker = String(entry.speaker);
    const last = segments.at(-1);
    if (entry.isWord && last?.speaker === speaker && start >= last.start && start - last.end <= LONGEST_PAUSE) {
      last.end = Math.max(last.end, end);
    } else segments.push({ start, end, speaker });
  }
  return segments;
}
