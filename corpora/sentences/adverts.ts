// What download sites and subtitlers add to a file about themselves.

import { onlyMarks, withoutMarks } from './marks.js';

const ADDRESS = /https?:\/\/\S+|www\.\S+|(?<![\w.@-])[\w.@-]{2,40}\.(?:com|org|net|info|tv)\b\S*/gi;
const SITES =
  /opensubtitles|addic7ed|subscene|podnapisi|tvsubtitles|yify|yyets|legendas\.tv|sous-titres\.eu|字幕组|字幕組|人人影视/i;
const CREDITS = new RegExp(
  `^[^\\p{L}]*(?:${[
    '(?:(?:original|closed|english|improved|edited|ripped)(?: and| &)? )?(?:subtitle[sd]?|subtitling|subs|captions|captioning|captioned|(?:re-?)?sync(?:ed|hed|hronized|hro)?)' +
      '(?:,? (?:and|&|\\p{L}+ed|corrections?)){0,3}(?:\\sby\\b| ?:)',
    '(?:transcript|ripped|encoded)(?: by\\b| ?:)|\\p{L}+ subtitles:|script & sync|original air ?date:',
    'advertise your product|support us and become vip|please rate this subtitle',
    '(?:sous-titr(?:es|age)|adaptation|relecture|(?:re)?synchro(?:nisation)?)(?: par\\b| ?:)|traduction par\\b|sous-titrage \\p{L}+ ?:',
    'untertitel(?:ung)?(?: von\\b| im auftrag| ?:)',
    '(?:legendas?|sincronia|revisão|ressincronia)(?: por\\b| ?:)',
    '(?:titulky|překlad|korekce|časování|çeviri|çevirmen|altyazı) ?:',
    '(?:翻译|翻譯|校对|校對|时间轴|時間軸|后期|压制|总监)[:：]',
  ].join('|')})`,
  'imu',
);

/** A quick test that every advert passes and few other cues do. */
const ADVERT_HINT = /[:：]|\.[a-zA-Z]{2}|\b(?:by|By|BY|par|von|por)\b|[sS]ubtitle|dvertise|VIP|uftrag|字幕|人人/;

const WORDS = /\p{sc=Han}|[^\P{L}\p{sc=Han}]+/gu;
const SENTENCE = /^-? ?\p{Lu}[\p{Ll}'’]*,? \p{Ll}[^:]*[.!?]$|^- .*[.!?]$/u;

/** A character may well say a web address, so one makes an advert only where it stands in no sentence. */
function isAdvert(text: string): boolean {
  if (CREDITS.test(text)) return true;
  const rest = text.replace(ADDRESS, '');
  if (SITES.test(text)) return rest !== text || !SENTENCE.test(text);
  return rest !== text && !/[.!?,]["”]?$/.test(text) && (rest.match(WORDS)?.length ?? 0) <= 3;
}

/** Empties the lines of an advert or a credit, but for a sentence of speech that shares its cue. */
export function withoutAdverts(text: string): string {
  if (!ADVERT_HINT.test(text) || !isAdvert(withoutMarks(text))) return text;
  const isSpeech = (line: string) => SENTENCE.test(line) && !isAdvert(line) && !/subtitle/i.test(line);
  return text.replace(/.+/g, (line) => (isSpeech(withoutMarks(line)) ? line : onlyMarks(line)));
}
