// Who speaks in an ASS file: the Name field, or the Style where a fansub gives each character one.
import { groupBy } from '../group-by.js';
import type { AssEvent } from './ass-events.js';
import { wordsOf } from './ass-speech.js';

/** What editors and timers leave in the Name field. */
const PLACEHOLDER = /^(?:ntp|\*?default|main|none|n\/a|unknown|[^\p{L}\d]*|\d{3,})$/iu;
const LOOK_WORDS = new Set(
  (
    'default main dialog dialogue text normal regular standard style sub subs subtitle subtitles alt alternate secondary ' +
    'italic italics italique bold top bottom up down mid middle low left right center overlap flashback flashbacks past ' +
    'thought thoughts thinking internal inner voice off os bg narration other others minor character color colour pers ' +
    'white yellow cyan green blue red big small jp jpn jap cn ch chs cht chn en eng'
  ).split(' '),
);

/** The speaker of each event, or an empty string. */
export function speakersOf(events: AssEvent[]): string[] {
  const names = events.map(({ name }) => (PLACEHOLDER.test(name) ? '' : name));
  const named = names.filter(Boolean);
  // One name on every line of an episode is the translator's.
  const isSignature = named.length >= 50 && named.length > 0.9 * events.length && new Set(named).size === 1;
  if (isSignature) names.fill('');
  return (isSignature || named.length < events.length / 5 ? namesFromStyles(events) : null) ?? names;
}

/** Styles are characters when they name no look, take turns, and do not show one line in two languages. */
function namesFromStyles(events: AssEvent[]): string[] | null {
  const styles = [...new Set(events.map(({ style }) => style))];
  const prefixes = groupBy(styles, (style) => /^[^_]+_/.exec(style)?.[0] ?? '');
  const prefix = [...prefixes].find(([shared, own]) => shared && own.length >= 3)?.[0] ?? '';
  const nameOf = new Map(
    styles.map((style) => [style, characterIn(style.startsWith(prefix) ? style.slice(prefix.length) : style)]),
  );
  const names = events.map(({ style }) => nameOf.get(style) ?? '');

  const share = (holds: (i: number) => boolean) => names.filter((_, i) => holds(i)).length / names.length;
  const named = share((i) => names[i] !== '');
  const changes = share((i) => i > 0 && names[i] !== '' && names[i - 1] !== '' && names[i] !== names[i - 1]);
  const doubled = share((i) => i > 0 && events[i].start === events[i - 1].start);
  return named >= 0.6 && changes >= 0.15 && doubled < 0.25 ? names : null;
}

function characterIn(style: string): string {
  const words = wordsOf(style);
  const own = words.filter((word) => !LOOK_WORDS.has(word.toLowerCase()));
  return own.length === words.length && own.length > 0 ? style : own.join(' ');
}
