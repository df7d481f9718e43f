// Which ASS events are speech. Fansubs keep signs, songs, notes and credits among the same `Dialogue:` lines.
import type { AssEvent } from './ass-events.js';

const KARAOKE = /\\[kK][fo]?\d/;
const POSITIONED = /\\(?:pos|move)\(/;
const TYPESET = /\\(?:f[nsr]|fa[xy]|[1-4]?c&|i?clip|t\(|bord|blur)/;
const GENERATED_EFFECT = /^(?:fx|kara|template|code|banner|scroll)|\b(?:sign|song|title)/i;

const SIGN_WORDS =
  'signs?|(?:ep|episode)?titles?|credits?|staff|eyecatch|typeset(?:ting)?|ts|(?:on)?screen|captions?|notes?|notice|logo|' +
  'warning|karaoke|kara|romaji|kanji|furigana|lyrics?|songs?|opening|ending|insert|' +
  'letreros?|cart|carteles|placas?|panneaux?|zhushi|надпис[ьи]|注释|注釋|标题|標題|屏幕字?|歌词|歌詞';
const SIGN_STYLE = new RegExp(`(?:^| )(?:${SIGN_WORDS})(?: |$)|^(?:comments?|شرح.*)$`);
/** Opening, ending and insert songs, with the language perhaps run on: `OP`, `edjp`, `INCN`. `Ed` alone is a name. */
const SONG_STYLE = /(?:^| )(?:(?:op|ed|oped)(?:jp?|cn?|ch[st]?|en|rom)?|in(?:jp|cn|ch))(?: |$)|^in (?:jp|cn|ch)/;
const SIGN_NAME =
  /^(?:signs?|text|(?:ep |episode )?title|(?:on ?)?screen|caption|(?:tl )?note|credits?|op|karaoke)$|\b(?:signs?|lyrics)\b/;

/** `OP_JP2` as `op jp`, `SignA` as `sign a`. */
export const wordsOf = (label: string): string[] =>
  label.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+/gu) ?? [];
const spelledOut = (label: string): string => wordsOf(label).join(' ').toLowerCase();

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const isPositioned = ({ text }: AssEvent): boolean => POSITIONED.test(text);
const isTypeset = (event: AssEvent): boolean => isPositioned(event) && TYPESET.test(event.text);
const mostly = (events: AssEvent[], holds: (event: AssEvent) => boolean): boolean =>
  events.filter(holds).length > events.length / 2;

function namesSigns(style: string): boolean {
  const words = spelledOut(style);
  return SIGN_STYLE.test(words) || (SONG_STYLE.test(words) && style !== 'Ed');
}

/** Takes and gives events in order of play. */
export function speechEvents(events: AssEvent[]): AssEvent[] {
  const signNames = new Set(
    [...groupBy(events, ({ name }) => name).keys()].filter((name) => SIGN_NAME.test(spelledOut(name))),
  );
  const candidates = events.filter(
    ({ text, effect, name }) => !KARAOKE.test(text) && !GENERATED_EFFECT.test(effect) && !signNames.has(name),
  );
  const styles = groupBy(candidates, ({ style }) => style);
  const totalTime = timeShown(candidates);
  const speech = new Set<AssEvent>();
  for (const [style, own] of styles) {
    // The style that fills the file is its dialogue, whatever it is called and however it is placed.
    const share = timeShown(own) / totalTime;
    if (namesSigns(style) ? share < 0.9 : share < 0.5 && mostly(own, isPositioned) && !/^default$/i.test(style))
      continue;
    const typesetByHabit = share >= 0.5 && mostly(own, isTypeset);
    const speakers = new Set(own.filter((event) => !isPositioned(event)).map(({ name }) => name));
    for (const event of own) {
      if (typesetByHabit || !isTypeset(event) || (event.name !== '' && speakers.has(event.name))) speech.add(event);
    }
  }
  return candidates.filter((event) => speech.has(event));
}

/** Seconds in which any of the events is on screen. */
function timeShown(events: AssEvent[]): number {
  let total = 0;
  let until = 0;
  for (const { start, end } of events) {
    total += Math.max(0, end - Math.max(start, until));
    until = Math.max(until, end);
  }
  return total;
}
