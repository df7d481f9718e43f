// Which ASS events are speech. Fansubs keep signs, songs, notes and credits among the same `Dialogue:` lines.
import { groupBy } from '../group-by.js';
import type { AssEvent } from './ass-events.js';

const KARAOKE = /\\[kK][fo]?\d/;
const POSITION = /\\(?:pos|move)\([^()\\]*/;
const TYPESET = /\\(?:f[nsr]|fa[xy]|[1-4]?c&|i?clip|t\(|bord|blur)/;
const GENERATED_EFFECT = /^(?:fx|kara|template|code|banner|scroll)|\b(?:sign|song|title)/i;

/** Seconds: an opening, an ending and an insert song in one style. */
const LONGEST_SONGS = 360;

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

type Test = (event: AssEvent) => boolean;

const mostly = (events: AssEvent[], holds: Test): boolean => events.filter(holds).length > events.length / 2;
/** Whether `part` is nearly the whole file, and so its dialogue, whatever it is called or tagged with. */
const fills = (part: AssEvent[], whole: AssEvent[]): boolean =>
  part.length >= 0.9 * whole.length && timeShown(part) >= 0.9 * timeShown(whole);

/** Takes and gives events in order of play. */
export function speechEvents(events: AssEvent[]): AssEvent[] {
  const signNames = new Set(
    [...new Set(events.map(({ name }) => name))].filter((name) => SIGN_NAME.test(spelledOut(name))),
  );
  const candidates = [
    ({ text }: AssEvent) => KARAOKE.test(text),
    ({ effect }: AssEvent) => GENERATED_EFFECT.test(effect),
    ({ name }: AssEvent) => signNames.has(name),
  ].reduce(
    (left, isOther) => (fills(left.filter(isOther), left) ? left : left.filter((event) => !isOther(event))),
    events,
  );

  const totalTime = timeShown(candidates);
  const isLeading = (part: AssEvent[]) =>
    part.length === candidates.length || (part.length >= 10 && timeShown(part) >= totalTime / 2);
  // Some files set all their dialogue at one place.
  const places = groupBy(candidates, ({ text }) => POSITION.exec(text)?.[0] ?? '');
  const placed = new Set([...places].flatMap(([place, own]) => (place === '' || isLeading(own) ? [] : own)));
  const isPlaced: Test = (event) => placed.has(event);
  const isTypeset: Test = (event) => isPlaced(event) && TYPESET.test(event.text);

  const speech = new Set<AssEvent>();
  for (const [style, own] of groupBy(candidates, (event) => event.style)) {
    if (holdsSignsOrSongs(style, own) && !fills(own, candidates)) continue;
    if (mostly(own, isPlaced) && !isLeading(own) && !/^default$/i.test(style)) continue;
    const typesetByHabit = isLeading(own) && mostly(own, isTypeset);
    const speakers = new Set(own.filter((event) => !isPlaced(event)).map(({ name }) => name));
    const namesEveryone = speakers.size > 0 && !speakers.has('');
    const isSign: Test = (event) =>
      event.name === ''
        ? isTypeset(event) || (isPlaced(event) && namesEveryone)
        : isTypeset(event) && !speakers.has(event.name);
    for (const event of own) if (typesetByHabit || !isSign(event)) speech.add(event);
  }
  return candidates.filter((event) => speech.has(event));
}

function holdsSignsOrSongs(style: string, events: AssEvent[]): boolean {
  const words = spelledOut(style);
  if (SIGN_STYLE.test(words)) return true;
  // `OP` also abbreviates titles. A song is over in minutes, and has neither a cast nor named sentences.
  const spoken = new Set(events.map(({ name }) => name)).size > 4 || mostly(events, ({ text }) => /[.?!]$/.test(text));
  const hasCast = spoken && mostly(events, ({ name }) => name !== '');
  return SONG_STYLE.test(words) && style !== 'Ed' && timeShown(events) < LONGEST_SONGS && !hasCast;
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
