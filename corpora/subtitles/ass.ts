import { type Cue, MARK } from '../document.js';
import { type AssEvent, parseAss } from './ass-events.js';
import { type Content, inOrderOfPlay } from './format.js';
import { italicMark, stripMarkup, tidy } from './markup.js';

const NOT_SPEECH =
  /sign|title|credit|karaoke|romaji|kanji|lyric|song|staff|eyecatch|typeset|caption|(?<![a-z])(?:op|ed|notes?|text$)(?:[^a-z]|jp|cn|ch|$)|opening|ending/i;

export function readAss(text: string, source: string): Content {
  const { events, italicStyles } = parseAss(text, source);
  const cues = inOrderOfPlay(events.filter(isSpeech)).map(({ start, end, name, style, text, line }): Cue => {
    const body = (italicStyles.has(style) ? MARK.italicOn : '') + plainText(text);
    return name
      ? { start, end, text: MARK.voice + tidy(body), voices: [name], line }
      : { start, end, text: tidy(body), line };
  });
  return { cues };
}

const isSpeech = ({ style, name, text }: AssEvent): boolean =>
  !NOT_SPEECH.test(style.replace(/ text$/i, '')) &&
  !NOT_SPEECH.test(name) &&
  !/\\(?:p[1-9]|[kK][fo]?\d|pos|move)/.test(text);

const plainText = (text: string): string =>
  stripMarkup(text.replace(/\{[^{}]*\}/g, italicMark).replaceAll('\\n', '\n')).trim();
