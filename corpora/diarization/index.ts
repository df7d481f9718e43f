import { InputError } from '../errors.js';
import { parseJsonSegments } from './json.js';
import type { Diarization } from './segment.js';
import { parseTable } from './tables.js';

const MOST_HOURS = 100;

/** Every recording of an RTTM, LIUM `.seg` or JSON file. The content tells the format. */
export function parseDiarizations(text: string, source: string): Diarization[] {
  const parse = /^\s*(\{|\[\s*[{\]])/.test(text) ? parseJsonSegments : parseTable;
  const recordings = new Map<string | null, Diarization>();
  for (const { recording, ...segment } of parse(text, source)) {
    if (Math.max(-segment.start, segment.end) > MOST_HOURS * 3600) {
      throw new InputError(source, `the segment at ${segment.start} s is past the limit of ${MOST_HOURS} hours`);
    }
    if (segment.end === segment.start) continue;
    const diarization = recordings.get(recording) ?? { source, recording, segments: [] };
    diarization.segments.push(segment);
    recordings.set(recording, diarization);
  }
  if (recordings.size === 0) throw new InputError(source, 'no speaker segments in it');
  for (const { segments } of recordings.values()) segments.sort((a, b) => a.start - b.start || a.end - b.end);
  return [...recordings.values()];
}
