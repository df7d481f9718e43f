// RTTM and LIUM's .seg: a segment on each line, in columns parted by white space.
import { InputError } from '../errors.js';
import { type Diarization, type RecordedSegment, readTime } from './segment.js';

/** The types of RTTM line that say nothing of who speaks. */
const OTHER_RTTM_TYPES =
  /^(SPKR-INFO|SEGMENT|NOSCORE|NO_RT_METADATA|LEXEME|NON-LEX|NON-SPEECH|FILLER|EDIT|IP|SU|CB|A\/P)$/i;
const LIUM_FRAMES_A_SECOND = 100;

export function parseTable(text: string, source: string): RecordedSegment[] {
  return text.split(/\r\n?|\n/).flatMap((line, i) => {
    const fields = line.trim().split(/\s+/);
    if (/^($|;|#)/.test(fields[0]) || OTHER_RTTM_TYPES.test(fields[0])) return [];
    const segment = fields[0].toUpperCase() === 'SPEAKER' ? rttmLine(fields, source, i + 1) : liumLine(fields);
    if (!segment) throw new InputError(source, 'not a whole line of RTTM or LIUM .seg', i + 1);
    if (segment.end < segment.start) throw new InputError(source, 'the duration is negative', i + 1);
    return segment;
  });
}

/** `SPEAKER recording channel start duration <NA> <NA> speaker <NA> <NA>` */
function rttmLine(fields: string[], source: string, line: number): RecordedSegment | null {
  // Tools write names as they are, so the recording's and the speaker's may each run over several columns.
  const firstGap = fields.indexOf('<NA>', 5);
  const at = firstGap > 5 && fields[firstGap + 1] === '<NA>' && fields[firstGap + 2] ? firstGap - 2 : 3;
  const [first, ...rest] = fields.slice(at + 4);
  if (first === undefined) return null;
  if (first === '<NA>') throw new InputError(source, 'the segment has no speaker', line);
  const start = readTime(fields[at], source, line);
  return {
    recording: fields.slice(1, at - 1).join(' '),
    start,
    end: start + readTime(fields[at + 1], source, line),
    speaker: [first, ...rest.slice(0, -2)].join(' '),
  };
}

/** `recording channel start length gender band environment speaker` */
function liumLine([recording, , start, length, , , , speaker]: string[]): RecordedSegment | null {
  if (speaker === undefined || !/^\d{1,12}$/.test(start) || !/^\d{1,12}$/.test(length)) return null;
  return {
    recording,
    start: Number(start) / LIUM_FRAMES_A_SECOND,
    end: (Number(start) + Number(length)) / LIUM_FRAMES_A_SECOND,
    speaker,
  };
}

const oneColumn = (name: string): string => name.trim().replace(/\s+/g, '_');

export function writeRttm({ recording, segments }: Pick<Diarization, 'recording' | 'segments'>): string {
  const name = oneColumn(recording ?? 'recording');
  return segments
    .map(({ start, end, speaker }) => {
      const times = `${start.toFixed(3)} ${(end - start).toFixed(3)}`;
      return `SPEAKER ${name} 1 ${times} <NA> <NA> ${oneColumn(speaker)} <NA> <NA>\n`;
    })
    .join('');
}
