import { decodeHTMLStrict } from 'entities/decode';
import { MARK } from '../document.js';

const ITALIC_TAG = /<\s*(\/?)\s*(?:i|em)(?:\.[^<>\s]*)?\s*>/gi;
const BREAK_TAG = /<br\s*\/?>|\\N/gi;
// Known names only: "<inaudible>" and "a < b" are the subtitler's own text.
const OTHER_TAG = /<\s*\/?\s*(?:[bus]|font|span|strong|color|ruby|p)(?:\s*\/?|[\s=][^<>=]*=[^<>]*|=[^<>]*)>/gi;
const OVERRIDES = /\{(?:\\[^{}]*|[a-z]:[^{}]*|\/?[biu])\}/gi;
const UNTIDY = /^\s|\s$|\s\s|[^\S \n]/;

/** The italic mark that a `{…}` block of ASS or MicroDVD overrides amounts to, if any. */
export function italicMark(overrides: string): string {
  const last = overrides.match(/\\i[01]?(?![a-z])|\\r|^\{y:[^}]*i|^\{\/?i\}/gi)?.pop();
  if (last === undefined) return '';
  return /^(?:\\i0?|\\r|\{\/i\})$/i.test(last) ? MARK.italicOff : MARK.italicOn;
}

/** Removes the HTML tags, entities and ASS overrides that subtitlers put in any format, keeping italics as marks. */
export function stripMarkup(text: string): string {
  if (!/[<{&\\]/.test(text)) return text;
  const bare = text
    .replace(OVERRIDES, italicMark)
    .replace(ITALIC_TAG, (_, closing) => (closing ? MARK.italicOff : MARK.italicOn))
    .replace(BREAK_TAG, (tag) => (tag === '\\n' ? tag : '\n'))
    .replace(OTHER_TAG, '')
    .replaceAll('\\h', ' ');
  return removeControls(bare, decodeHTMLStrict);
}

const removeControls = (text: string, decode: (text: string) => string): string =>
  text.replace(/&#?\w+;/g, (entity) => decode(entity).replace(/\p{Cc}/gu, ' '));

/** Single spaces, no empty lines, and italics closed. */
export function tidy(text: string): string {
  const spaced = UNTIDY.test(text)
    ? text
        .replace(/[^\S\n]+/g, ' ')
        .replace(/ ?\n[ \n]*/g, '\n')
        .trim()
    : text;
  return spaced.lastIndexOf(MARK.italicOn) > spaced.lastIndexOf(MARK.italicOff) ? spaced + MARK.italicOff : spaced;
}

/** Whether a cue's text holds anything but marks and space. */
export const isShown = (text: string): boolean => /[^\s\p{Cc}]/u.test(text);
