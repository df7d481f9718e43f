import type { SubtitleFormat, Subtitles } from '../document.js';
import { InputError } from '../errors.js';
import { declaredLanguage } from '../languages/names.js';
import { exceeds, LIMITS } from '../limits.js';
import { readAss } from './ass.js';
import { ARROW_TIMES } from './blocks.js';
import type { Reader } from './format.js';
import { isShown } from './markup.js';
import { MICRODVD_FRAMES, readMicroDvd } from './microdvd.js';
import { readOpus } from './opus.js';
import { readPlainText } from './plain-text.js';
import { readSbv, SBV_TIMES } from './sbv.js';
import { readSrt } from './srt.js';
import { readTtml } from './ttml.js';
import { readVtt } from './vtt.js';
import { readWhisper } from './whisper.js';

const READERS: Record<SubtitleFormat, Reader> = {
  srt: readSrt,
  vtt: readVtt,
  ass: readAss,
  ttml: readTtml,
  sbv: readSbv,
  microdvd: readMicroDvd,
  whisper: readWhisper,
  opus: readOpus,
  text: readPlainText,
};

/** The first sign that is found in the head of a file gives its format. */
const SIGNS: [RegExp, SubtitleFormat][] = [
  [/^WEBVTT/i, 'vtt'],
  [/^(?:\{\s*(?:["}]|$)|\[\s*(?:\{\s*"|\]$))/, 'whisper'],
  [/^[ \t]*(?:\[(?:Script Info|Events|V4\+? Styles)\]|Dialogue: *[^,\n]*,\d+:\d+:)/im, 'ass'],
  [MICRODVD_FRAMES, 'microdvd'],
  [ARROW_TIMES, 'srt'],
  [SBV_TIMES, 'sbv'],
  // JSON behind a comment or a code fence is damaged, and no plain text.
  [/"segments": ?\[/, 'whisper'],
  [/^\d+\s*(?:\n\d[\d:,. -]*)?$/, 'srt'],
];
const HEAD_LENGTH = 16_384;

/** Control characters other than tabs and line ends, terminal colours, and the byte order marks of joined files. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const CONTROLS = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f\ufeff](?:(?<=\x1b)\[[\d;]*m)?/g;

/** Reads subtitles in any format that subturn knows, recognised by content. */
export function parseSubtitles(original: string, source: string): Subtitles {
  if (['\r', '\n'].some((end) => exceeds(original, end, LIMITS.lines))) {
    throw new InputError(source, `more than the limit of ${LIMITS.lines} lines`);
  }
  const text = (original.includes('\r') ? original.replace(/\r\n?/g, '\n') : original).replace(CONTROLS, '');
  const format = recognise(text.trimStart().slice(0, HEAD_LENGTH), source);
  if (format === 'text' && original.includes('\0')) throw new InputError(source, 'not a text file');
  const content = READERS[format](text, source);
  const cues = content.cues.filter((cue) => isShown(cue.text) || cue.sentenceIds?.length);
  if (cues.length === 0) throw new InputError(source, 'holds no subtitle text');
  return { source, format, lang: declaredLanguage(content.lang), film: content.film ?? null, cues, original };
}

/** Whether the text shows the signs of a subtitle format. Plain text, which could be anything, does not count. */
export function isSubtitles(text: string): boolean {
  const head = text.trimStart().slice(0, HEAD_LENGTH).replace(/\r\n?/g, '\n');
  const root = rootElement(head);
  return root === 'document' || root === 'tt' || SIGNS.some(([sign]) => head.search(sign) >= 0);
}

function recognise(head: string, source: string): SubtitleFormat {
  if (head === '') throw new InputError(source, 'the file is empty');
  const root = rootElement(head);
  if (root === 'document') return 'opus';
  if (root === 'tt') return 'ttml';
  const format = SIGNS.find(([sign]) => head.search(sign) >= 0)?.[1];
  if (format) return format;
  if (root === undefined) return 'text';
  throw new InputError(
    source,
    root ? `a <${root}> document is no subtitle format that subturn reads` : 'truncated XML',
  );
}

/** The first element's name, empty if the XML ends before it, and undefined for text that is not XML or HTML. */
function rootElement(head: string): string | undefined {
  const declared = /^<[?!]/.test(head);
  const name = /^<(?:[\w.-]+:)?([A-Za-z][\w.-]{0,40})/.exec(
    head.replace(/^(?:<!--[\s\S]*?-->\s*|<[?!][^<>]*>?\s*|\]>\s*)*/, ''),
  )?.[1];
  if (declared) return name ?? '';
  return name && /^(?:document|tt|html|sami|transcript|timedtext|cesAlign|FinalDraft)$/i.test(name) ? name : undefined;
}
