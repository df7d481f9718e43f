import type { Document } from '../document.js';
import { parseAss } from '../subtitles/ass-events.js';
import { type Caption, captionsOf, type Part, renderPart, voiceOf, WORD_JOINER } from './captions.js';
import { formatClock } from './clock.js';
import type { FileWriter } from './writer.js';

const HEADER = `[Script Info]
ScriptType: v4.00+
PlayResX: 384
PlayResY: 288
ScaledBorderAndShadow: yes

[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, SecondaryColour, OutlineColour, BackColour, Bold, Italic, Underline, StrikeOut, ScaleX, ScaleY, Spacing, Angle, BorderStyle, Outline, Shadow, Alignment, MarginL, MarginR, MarginV, Encoding
Style: Default,Arial,16,&H00FFFFFF,&H00FFFFFF,&H00000000,&H00000000,0,0,0,0,100,100,0,0,1,1,0,2,10,10,10,1

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
`;

/** Players agree on no escape for braces, so they become their full-width twins. */
const escapeText = (text: string): string =>
  text.replaceAll('\\', `\\${WORD_JOINER}`).replaceAll('{', '｛').replaceAll('}', '｝').replaceAll('\n', '\\N');

const textOf = (part: Part): string => renderPart(part, escapeText, ['{\\i1}', '{\\i0}']);
const nameOf = ({ turn }: Part): string => (turn ? voiceOf(turn).replaceAll(',', ';') : '');

/** ASS counts hundredths of a second. */
const clock = (seconds: number): string => formatClock(Math.round(seconds * 100) / 100, '.').replace(/^0|0$/g, '');

const newEvents = ({ start, end, parts }: Caption): string =>
  parts
    .map((part) => `Dialogue: 0,${clock(start)},${clock(end)},Default,${nameOf(part)},0,0,0,,${textOf(part)}\n`)
    .join('');

/** Fills in the Name fields. Styles, signs and overrides stay; only an event of several turns is written anew. */
function withNames({ original, source }: Document, captions: Caption[]): string {
  const rows = original.split(/\r\n?|\n/);
  const partsByLine = new Map(captions.map(({ cue, parts }) => [cue.line, parts]));
  for (const { line, text, nameField } of parseAss(original, source).events) {
    const parts = partsByLine.get(line);
    if (!parts?.some((part) => part.turn)) continue;
    const row = rows[line - 1];
    const fields = row.slice(0, row.length - text.length).split(',');
    const event = (part: Part, body: string) => fields.with(nameField, nameOf(part)).join(',') + body;
    const spoken = parts.filter((part) => part.turn);
    rows[line - 1] =
      spoken.length === 1 ? event(spoken[0], text) : parts.map((part) => event(part, textOf(part))).join('\n');
  }
  return rows.join('\n');
}

const hasNameField = (original: string): boolean => /^\s*Format\s*:.*,\s*(?:Name|Actor)\s*,.*Text\s*$/im.test(original);

/** ASS with an event for each turn in each cue, named in its Name field. */
export const ass: FileWriter = {
  write(dialogue, options) {
    const { document } = dialogue;
    if (document.format === 'ass' && hasNameField(document.original)) {
      return withNames(document, captionsOf(dialogue, { keepNonSpeech: true }));
    }
    return HEADER + captionsOf(dialogue, options).map(newEvents).join('');
  },
};
