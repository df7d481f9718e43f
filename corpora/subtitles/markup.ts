import { decodeHTMLStrict } from 'entities/decode';
import { type Cue, MARK } from '../document.js';

const ITALIC_TAG = /< ?(\/?) ?(?:i|em|italic)(?:\.[^<>]*)? ?>/gi;
const VOICE_TAG = /<v(?:\.[^<>\s]*)?[ \t]([^<>]*)>/g;
const BREAK_TAG = /<(?:br|BR) ?\/?>|\\N/g;
const RUBY_TEXT = /<r[tp](?:\.[^<>]*)?>[^<]*/g;
// Known names only: "<inaudible>" and "a < b" are the subtitler's own text.
const OTHER_TAG =
  /< ?\/? ?(?:(?:[bcpsuv]|ruby|r[tp]|strong|bold|underline)(?:\.[^<>]*)? ?|(?:font|span|color|lang|div)\b[^<>]*|\d+:[\d:.]+)>/gi;
const OVERRIDES = /\{(?:\\[^{}]*|[a-z]:[^{}]*|\/?(?:[biu]|bold|underline))\}/gi;
const UNTIDY = /^\s|\s$|\s\s|[^\S \n]/;

/** The italic mark that a `{…}` block of ASS or MicroDVD overrides amounts to, if any. */
export function italicMark(overrides: string): string {
  const last = overrides.match(/\\i[01]?(?![a-z])|\\r|^\{y:[^}]*i|^\{\/?i\}/gi)?.pop();
  if (last === undefined) return '';
  return /^(?:\\i0?|\\r|\{\/i\})$/i.test(last) ? MARK.italicOff : MARK.italicOn;
}

const decodeEntities = (text: string): string =>
  text.replace(/&#?\w+;/g, (entity) => decodeHTMLStrict(entity).replace(/\p{Cc}/gu, ' '));

/** Removes the tags, entities and overrides that subtitlers put in any format, keeping italics as marks. */
export function stripMarkup(text: string): string {
  if (!/[<{&\\]/.test(text)) return text;
  const bare = text
    .replace(OVERRIDES, italicMark)
    .replace(ITALIC_TAG, (_, closing) => (closing ? MARK.italicOff : MARK.italicOn))
    .replace(BREAK_TAG, '\n')
    .replace(RUBY_TEXT, '')
    .replace(OTHER_TAG, '')
    .replaceAll('\\h', ' ');
  return decodeEntities(bare);
}

/** Single spaces, no empty lines, and italics closed. */
export function tidy(text: string): string {
  const spaced = UNTIDY.test(text)
    ? text
        .replace(/[^\S\n]+/g, ' ')
        .replace(/ ?\n[ \n]*/g, '\n')
        .trim()
    : text;
  const open = spaced.includes(MARK.italicOn) && spaced.lastIndexOf(MARK.italicOn) > spaced.lastIndexOf(MARK.italicOff);
  return open ? spaced + MARK.italicOff : spaced;
}

/** A cue from text with the tags of SRT and WebVTT, which converters carry from each into the other. */
export function taggedCue(start: number | null, end: number | null, body: string): Cue {
  if (!body.includes('<v')) return { start, end, text: tidy(stripMarkup(body)) };
  const voices: string[] = [];
  const voiced = body.replace(VOICE_TAG, (_, name: string) => {
    if (!isShown(name)) return '';
    voices.push(decodeEntities(name).replace(/\s+/g, ' ').trim());
    return MARK.voice;
  });
  return { start, end, text: tidy(stripMarkup(voiced)), ...(voices.length > 0 && { voices }) };
}

/** Whether a cue's text holds anything but marks and space. */
export const isShown = (text: string): boolean => /[^\s\p{Cc}]/u.test(text);
