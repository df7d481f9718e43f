// A dialogue laid back into the cues that it came from, for the subtitle formats.

import { type Dialogue, type Turn, turnOfEachSentence } from '../dialogue.js';
import type { Cue } from '../document.js';
import { InputError } from '../errors.js';
import { markAside } from './asides.js';
import type { WriterOptions } from './writer.js';

/** Seconds that a cue shows when the file gives it no end and no cue follows sooner. */
const USUAL_DURATION = 3;

/** What a cue shows of one turn, or one aside. */
export interface Part {
  turn: Turn | null;
  opensTurn: boolean;
  /** Line breaks and the spaces between pieces are in their text. */
  pieces: { text: string; italic: boolean }[];
}

export interface Caption {
  cue: Cue;
  start: number;
  end: number;
  parts: Part[];
}

function partsOfEachCue(dialogue: Dialogue, { keepNonSpeech }: WriterOptions): Part[][] {
  const { cues, sentences, asides } = dialogue.document;
  const turns = turnOfEachSentence(dialogue);
  const parts = cues.map((): Part[] => []);
  let nextAside = keepNonSpeech ? 0 : asides.length;
  const addAsides = (before: number) => {
    for (; nextAside < asides.length && asides[nextAside].before <= before; nextAside++) {
      const aside = asides[nextAside];
      parts[aside.cue].push({ turn: null, opensTurn: false, pieces: [{ text: markAside(aside), italic: false }] });
    }
  };

  for (const [i, { spans, italic, startsLine }] of sentences.entries()) {
    addAsides(i);
    const turn = turns[i];
    for (const span of spans) {
      const part = parts[span.cue].at(-1);
      if (part?.turn === turn) {
        const last = part.pieces[part.pieces.length - 1];
        last.text += startsLine ? '\n' : ' ';
        if (last.italic === italic) last.text += span.text;
        else part.pieces.push({ text: span.text, italic });
      } else {
        const opensTurn = i === turn.first && span === spans[0];
        parts[span.cue].push({ turn, opensTurn, pieces: [{ text: span.text, italic }] });
      }
    }
  }
  addAsides(sentences.length);
  return parts;
}

/** The cues that show anything, at their own times. One that lacks a time takes it from its neighbours. */
export function captionsOf(dialogue: Dialogue, options: WriterOptions): Caption[] {
  const { cues, source } = dialogue.document;
  if (cues.every((cue) => cue.start === null && cue.end === null)) {
    throw new InputError(source, 'has no times, so it cannot be written as subtitles; choose another --format');
  }
  const parts = partsOfEachCue(dialogue, options);
  let end = 0;
  return cues.flatMap((cue, i) => {
    const start = cue.start ?? Math.min(end, cue.end ?? end);
    end = cue.end ?? Math.max(start, Math.min(start + USUAL_DURATION, cues[i + 1]?.start ?? Number.POSITIVE_INFINITY));
    return parts[i].length > 0 ? { cue, start, end, parts: parts[i] } : [];
  });
}

/** A part's text in a format's own markup. */
export function renderPart(
  { pieces }: Part,
  escapeText: (text: string) => string,
  [on, off]: [string, string],
): string {
  return pieces
    .map(({ text, italic }) => {
      const words = text.trimEnd();
      return italic ? on + escapeText(words) + off + escapeText(text.slice(words.length)) : escapeText(text);
    })
    .join('');
}

/** Formats that know turns only by their names get a name for each unnamed turn. */
export const voiceOf = ({ speaker, turn }: Turn): string => speaker?.replace(/\s+/g, ' ') ?? `Turn ${turn}`;

/** Invisible, and enough to keep a player from reading text as markup in the formats that have no escapes. */
export const WORD_JOINER = '\u2060';
