// What download sites and subtitlers add to a file about themselves.

import { onlyMarks, withoutMarks } from './marks.js';

const ADDRESS =
  /https?:\/\/\S+|www\.\S+|(?<![\w.@-])[\w.@-]{2,40}\.(?:com|org|net|info|tv|eu|fr)\b\S*|\b(?:yts\.[a-z]{2}|osdb\.link)\b\S*/gi;
const SITES =
  /open subtitles mkv|opensubtitles|osdb\.link|addic7ed|subscene|subdl\.|podnapisi|tvsubtitles|amara\.org|yify|\byts\.|yyets|legendas\.tv|sous-titres\.eu|字幕[组組]|人人影视/i;

const atLineStart = (openings: string[]): RegExp => new RegExp(`^[^\\p{L}\\n]*(?:${openings.join('|')})`, 'imu');

const CREDITS = atLineStart([
  '(?:(?:original|closed|english|improved|edited|ripped)(?: and| &)? )?(?:subtitle[sd]?|subtitling|subs|sdh|captions|captioning|captioned|(?:re-?)?sync(?:ed|hed|hronized|hro)?)' +
    '(?:,? (?:and|&|\\p{L}+ed|corrections?|rip|made possible)){0,3}(?:\\sby\\b| ?:)',
  '(?:transcript|ripped|encoded)(?: by\\b| ?:)|\\p{L}+ subtitles:|script & sync|original air ?date:',
  'advertise your product or|use the free code \\S+ at\\s+www|support us and become vip|please rate this subtitle',
  '(?:sous-titr(?:es|age)|(?:ré)?adaptation|version initiale|relecture|(?:re)?synchro(?:nisation)?)(?: par\\b| ?:)|traduction par\\b|sous-titrage \\p{L}+ ?:',
  'untertitel(?:ung)?(?: von\\b| im auftrag| ?:)',
  '(?:legendas?|sincronia|revisão|ressincronia|subt[ií]tul(?:os|ado))(?: por\\b| ?:)',
  '(?:titulky|překlad|korekce|časování|çeviri|çevirmen|altyazı|sottotitoli|napisy|ondertiteling|субтитры) ?:',
  '(?:翻译|翻譯|校对|校對|时间轴|時間軸|后期|压制|总监|字幕|字幕[制製]作)[:：]|本字幕',
]);

/** Words that speech opens with too. They make a credit only before a name, in a cue that is no sentence. */
const LIKELY_CREDITS = atLineStart([
  '(?:translat(?:ed|ion)|corrected|corrections?|tradu(?:ction|it|cción|cido|ção|zione)|übersetzung|tłumaczenie|перевод|ترجمة)' +
    '(?: ?(?:&|and|et|و) ?\\p{L}+)?(?: (?:by|par|por)\\s| ?:\\s?)(?:\\S+(?:\\s\\S+){0,4})?(?![^])',
  'sous-titrage\\s|untertitelung\\s|ترجمة و',
]);

/** A quick test that every advert passes and few other cues do. */
const ADVERT_HINT =
  /[:：]|\.[a-zA-Z]{2}|\b(?:by|By|BY|par|von|por)\b|[sS]ubtitle|dvertise|VIP|uftrag|titrage|titelung|字幕|人人|ترجمة/;

const WORDS = /\p{sc=Han}|[^\P{L}\p{sc=Han}]+/gu;
const SENTENCE = /^-? ?\p{Lu}[\p{Ll}'’]*,? \p{Ll}[^:]*[.!?]$|^- .*[.!?]$|^[^本]*[我你他她](?![们們]的)/u;
const CLOSED = /[.!?؟,]["”]?$/;
/** A credit names somebody and stops; a sentence that opens like one goes on in small letters. */
const GOES_ON = /^[^:]{0,60}(?:\s(?:by|par|von|por) \p{Ll}+,?\s\p{L}|,\s(?!\S+ by)(?:\p{Ll}|I\b))[^:]*[.!?]$/u;
const SPOKEN_BEFORE_ADDRESS = /^-? ?(?:go|log on|it['’]s|that['’]s|try|at|on|is|called|and|or)\b/i;

/** A character may well say a web address, so one makes an advert only where it stands in no sentence. */
function isAdvert(text: string): boolean {
  const rest = text.replace(ADDRESS, '');
  const hasAddress = rest !== text;
  if (CREDITS.test(text) && (hasAddress || !GOES_ON.test(text))) return true;
  if (SITES.test(text)) return hasAddress || !SENTENCE.test(text);
  if (CLOSED.test(text)) return false;
  if (LIKELY_CREDITS.test(text)) return true;
  return hasAddress && (rest.match(WORDS)?.length ?? 0) <= 3 && !SPOKEN_BEFORE_ADDRESS.test(text);
}

/** Empties the lines of an advert or a credit, but for a sentence of speech that shares its cue. */
export function withoutAdverts(text: string): string {
  if (!ADVERT_HINT.test(text) || !isAdvert(withoutMarks(text))) return text;
  const isSpeech = (line: string) => SENTENCE.test(line) && !isAdvert(line) && !/subtitle/i.test(line);
  return text.replace(/.+/g, (line) => (isSpeech(withoutMarks(line)) ? line : onlyMarks(line)));
}
