import type { Cue } from '../document.js';
import { type Content, inOrderOfPlay } from './format.js';
import { tidy } from './markup.js';
import { parseClock, toMilliseconds } from './time.js';
import { walkXml } from './xml.js';

export function readTtml(xml: string, source: string): Content {
  const cues: Cue[] = [];
  let cue: Cue | null = null;
  let tick = 1;
  const time = (value = '') =>
    value.endsWith('t') ? toMilliseconds(Number.parseFloat(value) / tick) : parseClock(value);
  walkXml(xml, source, {
    open(name, attributes) {
      if (name === 'tt') tick = Number(attributes['ttp:tickRate'] ?? 1);
      else if (name === 'p') cue = { start: time(attributes.begin), end: time(attributes.end), text: '' };
      else if (name === 'br' && cue) cue.text += '\n';
    },
    text(text) {
      if (cue) cue.text += text.replace(/\s+/g, ' ');
    },
    close(name) {
      if (name !== 'p' || !cue) return;
      const last = cues.at(-1);
      if (last && last.start === cue.start && last.end === cue.end) last.text += `\n${tidy(cue.text)}`;
      else cues.push({ ...cue, text: tidy(cue.text) });
      cue = null;
    },
  });
  return { cues: inOrderOfPlay(cues) };
}
