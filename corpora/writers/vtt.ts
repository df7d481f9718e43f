import { captionsOf, type Part, renderPart, voiceOf } from './captions.js';
import { formatClock } from './clock.js';
import type { FileWriter } from './writer.js';

const escapeText = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function line(part: Part): string {
  const text = renderPart(part, escapeText, ['<i>', '</i>']);
  return part.turn ? `<v ${escapeText(voiceOf(part.turn))}>${text}</v>` : text;
}

/** WebVTT with each turn in a voice span. */
export const vtt: FileWriter = {
  header: 'WEBVTT\n',
  write: (dialogue, options) =>
    captionsOf(dialogue, options)
      .map(
        ({ start, end, parts }) =>
          `\n${formatClock(start, '.')} --> ${formatClock(end, '.')}\n${parts.map(line).join('\n')}\n`,
      )
      .join(''),
};
