// The labelled corpus: JSON Lines, a document on each line. docs/corpus-format.md describes it.
import type { Aside, Film, Sentence, Span } from './document.js';
import { InputError } from './errors.js';
import { LABEL_ORIGINS, type LabelledDocument, type LabelOrigin } from './labelled.js';
import { toThousandths } from './numbers.js';

const FORMAT = 'subturn-corpus';
const VERSION = 1;

/** Whatever is null or false is left out. */
interface StoredSentence {
  text: string;
  start?: number;
  end?: number;
  opener?: NonNullable<Sentence['opener']>;
  startsCue?: boolean;
  endsCue?: boolean;
  startsLine?: boolean;
  italic?: boolean;
  /** Stands for `spans` when one line of one cue holds the whole sentence. */
  cue?: number;
  spans?: Span[];
  speaker?: string;
  newTurn?: boolean;
}

interface StoredDocument {
  format: typeof FORMAT;
  version: number;
  title: string;
  source: string;
  lang: string;
  origin: LabelOrigin;
  film: Film | null;
  sentences: StoredSentence[];
  asides: Aside[];
}

/** Whether a file that begins with `head` is a labelled corpus. */
export const isLabelledCorpus = (head: string): boolean => /"format"\s*:\s*"subturn-corpus"/.test(head.slice(0, 4096));

const milliseconds = (time: number | null): number | undefined => (time === null ? undefined : toThousandths(time));

function toStored(document: LabelledDocument): StoredDocument {
  const { title, source, lang, origin, film, asides } = document;
  const sentences = document.sentences.map(({ text, spans, ...sentence }, i): StoredSentence => {
    const whole = spans.length === 1 && spans[0].text === text;
    return {
      text,
      start: milliseconds(sentence.start),
      end: milliseconds(sentence.end),
      opener: sentence.opener ?? undefined,
      startsCue: sentence.startsCue || undefined,
      endsCue: sentence.endsCue || undefined,
      startsLine: sentence.startsLine || undefined,
      italic: sentence.italic || undefined,
      cue: whole ? spans[0].cue : undefined,
      spans: whole ? undefined : spans,
      speaker: document.speakers[i] ?? undefined,
      newTurn: document.newTurn[i] ?? undefined,
    };
  });
  return { format: FORMAT, version: VERSION, title, source, lang, origin, film, sentences, asides };
}

/** One line of a corpus, with its line end. */
export const formatLabelled = (document: LabelledDocument): string => `${JSON.stringify(toStored(document))}\n`;

const absentOr = (type: string, value: unknown): boolean => value == null || typeof value === type;

const isSentence = (sentence: StoredSentence | null): boolean =>
  typeof sentence?.text === 'string' &&
  absentOr('number', sentence.start) &&
  absentOr('number', sentence.end) &&
  absentOr('string', sentence.speaker) &&
  absentOr('boolean', sentence.newTurn) &&
  (sentence.spans == null ||
    (Array.isArray(sentence.spans) && sentence.spans.every((span) => typeof span?.text === 'string')));

function findFault(stored: StoredDocument | null): string | undefined {
  if (stored?.format !== FORMAT) return 'not a labelled corpus';
  if (stored.version > VERSION) return `corpus format ${stored.version} needs a newer subturn`;
  if (stored.version !== VERSION) return 'damaged corpus: no format version';
  const missing = (['title', 'source', 'lang'] as const).find((key) => typeof stored[key] !== 'string');
  if (missing) return `damaged corpus: no ${missing}`;
  if (!LABEL_ORIGINS.includes(stored.origin)) return `damaged corpus: origin is none of ${LABEL_ORIGINS.join(', ')}`;
  if (!Array.isArray(stored.sentences)) return 'damaged corpus: no sentences';
  if (!Array.isArray(stored.asides ?? []) || stored.asides?.some((aside) => typeof aside?.text !== 'string'))
    return 'damaged corpus: malformed asides';
  const malformed = stored.sentences.findIndex((sentence) => !isSentence(sentence));
  return malformed < 0 ? undefined : `damaged corpus: sentence ${malformed + 1} is malformed`;
}

export function parseLabelled(line: string, file: string, lineNumber?: number): LabelledDocument {
  let stored: StoredDocument;
  try {
    stored = JSON.parse(line);
  } catch {
    throw new InputError(file, 'damaged corpus: the line is not whole JSON', lineNumber);
  }
  const fault = findFault(stored);
  if (fault) throw new InputError(file, fault, lineNumber);
  const { title, source, lang, origin, film, sentences, asides } = stored;
  return {
    title,
    source,
    lang,
    origin,
    film: film ?? null,
    asides: asides ?? [],
    sentences: sentences.map((sentence, i) => ({
      text: sentence.text,
      start: sentence.start ?? null,
      end: sentence.end ?? null,
      speaker: null,
      opener: sentence.opener ?? null,
      startsCue: sentence.startsCue ?? false,
      endsCue: sentence.endsCue ?? false,
      startsLine: sentence.startsLine ?? false,
      italic: sentence.italic ?? false,
      spans: sentence.spans ?? [{ cue: sentence.cue ?? i, text: sentence.text }],
    })),
    speakers: sentences.map((sentence) => sentence.speaker ?? null),
    newTurn: sentences.map((sentence, i) => (i === 0 ? null : (sentence.newTurn ?? null))),
  };
}
