import { InputError } from '../errors.js';
import { checkLimits } from './format.js';
import { parseClock } from './time.js';

const USUAL_FIELDS = ['layer', 'start', 'end', 'style', 'name', 'marginl', 'marginr', 'marginv', 'effect', 'text'];

const DRAWING = /\\p[1-9]/;

/** One `Dialogue:` line. */
export interface AssEvent {
  /** Its line in the file, from 1. */
  line: number;
  start: number;
  end: number;
  style: string;
  name: string;
  effect: string;
  /** With its override blocks. */
  text: string;
  /** Where Name stands among the line's comma-separated fields, or -1. */
  nameField: number;
}

export interface AssFile {
  events: AssEvent[];
  italicStyles: Set<string>;
}

/** The syntax of ASS and SSA, with no view on what is speech. */
export function parseAss(text: string, source: string): AssFile {
  const events: AssEvent[] = [];
  const italicStyles = new Set<string>();
  let eventFields = USUAL_FIELDS;
  let styleFields: string[] = [];
  let line = 0;
  for (const [row] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    line++;
    const [label, kind] = /^\s*(Dialogue|Format|Style)\s*:/i.exec(row) ?? [];
    if (!label) continue;
    // Drawings are the only long events, and hold no speech.
    if (!DRAWING.test(row)) checkLimits(row, events.length, source);
    const values = row.slice(label.length).trimEnd().split(',');
    if (/^f/i.test(kind)) {
      const fields = values.map((field) => field.trim().toLowerCase().replace('actor', 'name'));
      if (fields.includes('text')) eventFields = fields;
      else styleFields = fields;
    } else if (/^s/i.test(kind)) {
      if (Number(values[styleFields.indexOf('italic')])) italicStyles.add(styleName(values[0]));
    } else {
      const field = (name: string) => values[eventFields.indexOf(name)]?.trim() ?? '';
      const [start, end] = [parseClock(field('start')), parseClock(field('end'))];
      if (start === null || end === null || values.length < eventFields.length) {
        throw new InputError(source, 'this Dialogue line is cut short or has no valid times', line);
      }
      events.push({
        line,
        start,
        end,
        style: styleName(field('style')),
        name: field('name'),
        effect: field('effect'),
        text: values.slice(eventFields.indexOf('text')).join(','),
        nameField: eventFields.indexOf('name'),
      });
    }
  }
  return { events, italicStyles };
}

const styleName = (field: string): string => field.trim().replace(/^\*/, '');
