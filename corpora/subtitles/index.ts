import type { SubtitleFormat, Subtitles } from '../document.js';
import { InputError } from '../errors.js';
import { readAss } from './ass.js';
import type { Reader } from './format.js';
import { isShown } from './markup.js';
import { MICRODVD_LINE, readMicroDvd } from './microdvd.js';
import { readOpus } from './opus.js';
import { readSrt, SRT_HEADER } from './srt.js';
import { readTtml } from './ttml.js';

/** The first whose sign is in the head of a file reads it. */
const FORMATS: [SubtitleFormat, RegExp, Reader][] = [
  ['opus', /<document[\s>]/, readOpus],
  ['ttml', /<tt[\s>]/, readTtml],
  ['ass', /^\s*\[(?:Script Info|Events|V4\+? Styles)\]/im, readAss],
  ['srt', SRT_HEADER, readSrt],
  ['microdvd', MICRODVD_LINE, readMicroDvd],
];

/** Reads subtitles in any format that we know, recognised by content. */
export function parseSubtitles(original: string, source: string): Subtitles {
  const text = original.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]|\ufeff/gu, '');
  const head = text.slice(0, 8192);
  const found = FORMATS.find(([, sign]) => head.search(sign) >= 0);
  if (!found) throw new InputError(source, 'not a subtitle file');
  const [format, , read] = found;
  const { cues, film = null } = read(text, source);
  return { source, format, lang: null, film, cues: cues.filter((cue) => isShown(cue.text)), original };
}
