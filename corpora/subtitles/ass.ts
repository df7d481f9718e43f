import { type Cue, MARK } from '../document.js';
import { type AssEvent, parseAss } from './ass-events.js';
import { speakersOf } from './ass-speakers.js';
import { speechEvents } from './ass-speech.js';
import { type Content, inOrderOfPlay } from './format.js';
import { isShown, italicMark, stripMarkup, tidy } from './markup.js';

/** From `\p1` to `\p0` the text is a drawing's coordinates. */
const DRAWING = /(\\p[1-9][^{}\\]*(?:\\[^{}]{0,2000})?\})(?:[^{]+|\{(?![^{}]*\\p0))*/g;

/** ASS and SSA. */
export function readAss(text: string, source: string): Content {
  const { events, italicStyles } = parseAss(text, source);
  const texts = new Map(events.map((event) => [event, shownText(event.text, italicStyles.has(event.style))]));
  const textOf = (event: AssEvent) => texts.get(event) ?? '';
  const shown = inOrderOfPlay(events.filter((event) => isShown(textOf(event))));
  const speech = withoutLayers(speechEvents(shown), textOf);
  const speakers = speakersOf(speech);
  const cues = speech.map((event, i): Cue => {
    const { start, end, line, style } = event;
    const cue = { start, end, text: textOf(event), line, style };
    return speakers[i] ? { ...cue, text: MARK.voice + cue.text, voices: [speakers[i]] } : cue;
  });
  return { cues };
}

function shownText(text: string, italicStyle: boolean): string {
  const reset = (block: string) => (italicStyle ? block.replace(/\\r[^\\}]*/g, '\\i1') : block);
  const bare = text
    .replace(DRAWING, '$1')
    .replace(/(?<!\\)\{[^{}]*\}/g, (block) => italicMark(reset(block)))
    .replaceAll('\\n', '\n');
  const shown = stripMarkup(bare)
    .replace(/\\([{}])/g, '$1')
    .trim();
  return tidy(italicStyle ? MARK.italicOn + shown : shown);
}

/** A glow or an outline is the same line again, on another layer. */
function withoutLayers(events: AssEvent[], textOf: (event: AssEvent) => string): AssEvent[] {
  const shownUntil = new Map<string, number>();
  return events.filter((event) => {
    const key = `${event.name}\n${textOf(event)}`;
    if (event.start + 0.1 < (shownUntil.get(key) ?? 0)) return false;
    shownUntil.set(key, event.end);
    return true;
  });
}
