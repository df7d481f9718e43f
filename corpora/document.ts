// The data model of subtitles. Times are seconds, and null where the file gives none.

export type SubtitleFormat = 'srt' | 'vtt' | 'ass' | 'ttml' | 'sbv' | 'microdvd' | 'whisper' | 'opus' | 'text';

export interface Film {
  imdb?: string;
  year?: number;
  genre?: string[];
}

/** One subtitle block, free of its format's syntax but with the trade's conventions (dashes, labels) still in. */
export interface Cue {
  start: number | null;
  end: number | null;
  /**
   * Lines joined by `\n`. Formats leave their facts in it as the `MARK` characters, and no other markup.
   */
  text: string;
  /** The format's own name for each voice in the cue: one for each `MARK.voice` in `text`, in order. Empty if unknown. */
  voices?: string[];
  /** The file's own id for each sentence that opens in the cue: one for each `MARK.sentence` in `text`, in order. */
  sentenceIds?: string[];
  /** In ASS, the line of its event in `Subtitles.original`, from 1. */
  line?: number;
  /** In ASS, its style. A bilingual file gives each language styles of its own. */
  style?: string;
}

/** Control characters that stand in `Cue.text` for markup. Readers remove them from the file's own text. */
export const MARK = {
  italicOn: '\u0001',
  italicOff: '\u0002',
  /** A named voice speaks from here to the next one, or to the end of the cue. */
  voice: '\u0003',
  /** The file itself starts a sentence here, as OPUS XML and plain text do. */
  sentence: '\u0004',
} as const;

/** What a format's reader gives. */
export interface Subtitles {
  /** The path as given, or another name for messages. */
  source: string;
  format: SubtitleFormat;
  /** The language that the file declares, as an ISO 639-1 code. */
  lang: string | null;
  film: Film | null;
  /** In order of play. */
  cues: Cue[];
  /** The decoded file, for writers that keep all else of their input. */
  original: string;
}

/** The part of a sentence that one cue shows. */
export interface Span {
  /** An index into `Document.cues`. */
  cue: number;
  /** As it stands in `Sentence.text`, with `\n` where the cue breaks the line. */
  text: string;
}

export interface Sentence {
  /** What was said, as written: no markup, dashes, labels or sound cues. */
  text: string;
  /** Shared out by length where a cue holds several sentences. */
  start: number | null;
  end: number | null;
  /** The name that the file carries for it. Never a feature. */
  speaker: string | null;
  /** What opens it: a dialogue dash, or an outright sign of a new turn (`>>` or a speaker label). */
  opener: 'dash' | 'chevrons' | 'label' | null;
  startsCue: boolean;
  endsCue: boolean;
  startsLine: boolean;
  italic: boolean;
  spans: Span[];
  /** The id of the file's own sentence that it starts in, where the format has ids. */
  id?: string;
  /** The ids of those that it runs on into, where the file split it wrongly. */
  laterIds?: string[];
}

/** Shown but not spoken. */
export interface Aside {
  kind: 'sound' | 'lyric';
  text: string;
  start: number | null;
  end: number | null;
  cue: number;
  /** The index of the next sentence to start. */
  before: number;
}

/** All that features and classifiers may see, and all that a labelled corpus stores of a document. */
export interface Speech {
  source: string;
  /** An ISO 639-1 code, or `und`. */
  lang: string;
  film: Film | null;
  sentences: Sentence[];
  asides: Aside[];
}

/** Subtitles cut into sentences, whatever their format was. */
export interface Document extends Speech {
  format: SubtitleFormat;
  cues: Cue[];
  original: string;
}

/** A sentence that is a cue of its own, as in plain text, so nothing but the words shows where a turn starts. */
export const untimedSentence = (text: string, cue: number): Sentence => ({
  text,
  start: null,
  end: null,
  speaker: null,
  opener: null,
  startsCue: true,
  endsCue: true,
  startsLine: true,
  italic: false,
  spans: [{ cue, text }],
});
