import { captionsOf, type Part, renderPart, WORD_JOINER } from './captions.js';
import { formatClock } from './clock.js';
import type { FileWriter } from './writer.js';

const escapeText = (text: string): string =>
  text.replace(/<(?=[/a-z])|\{|\\(?=[nh])|&(?=#?\w+;)|--(?=>)/gi, `$&${WORD_JOINER}`);

function line(part: Part): string {
  const text = renderPart(part, escapeText, ['<i>', '</i>']);
  if (!part.opensTurn) return text;
  const speaker = part.turn?.speaker?.replace(/\s+/g, ' ');
  return speaker ? `- ${escapeText(speaker.toUpperCase())}: ${text}` : `- ${text}`;
}

/** SRT with a dash, and the name if it is known, at the start of each turn. */
export const srt: FileWriter = {
  write: (dialogue, options) =>
    captionsOf(dialogue, options)
      .map(({ start, end, parts }, i) => {
        const times = `${formatClock(start, ',')} --> ${formatClock(end, ',')}`;
        return `${i + 1}\n${times}\n${parts.map(line).join('\n')}\n\n`;
      })
      .join(''),
};
