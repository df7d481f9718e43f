import { type Aside, type Cue, MARK, type Sentence } from '../document.js';
import { DIGIT, hasWords, kindAt, PUNCTUATION } from '../languages/characters.js';
import type { Language } from '../languages/index.js';
import { withoutAdverts } from './adverts.js';
import type { Habits } from './habits.js';
import { LabelJudge } from './labels.js';
import { BRACKETED, HALF_BRACKETED, isBareSound, isSpeechInBrackets } from './sounds.js';
import { endingOf } from './split.js';
import { toLogicalOrder } from './visual-order.js';

/** A stretch of one line of one cue, with the trade's conventions read and taken out. */
export interface Run {
  kind: 'speech' | Aside['kind'];
  text: string;
  opener: Sentence['opener'];
  speaker: string | null;
  italic: boolean;
  startsLine: boolean;
  /** The file itself starts a sentence here. */
  marked: boolean;
  id: string | undefined;
}

const DASH = '[-‐‑‒–—―−－─ـ]';
const LEADING_OPENER = new RegExp(`^(?:(>>+|＞＞)|${DASH}+|_(?= ))\\s*`);
const QUOTE_THEN_DASH = new RegExp(`^(["“«] ?)${DASH} ?`);
/** A second speaker on the same line: chevrons, or a dash or a label after the end of a sentence. */
const INNER_OPENER = new RegExp(
  [
    ' (?=>>)',
    `(?<=[.!?…。！？؟♪\\])]["”»]?|--) (?=${DASH}(?!${DASH}) ?[^\\s\\p{Ll}]|\\p{Lu}{2}[\\p{Lu} '#\\d]{0,20}:)`,
    `(?<=[^.][.!?]) (?=${DASH} ?\\p{Ll})`,
    '(?<=[.!?。！？])(?=-[ \\p{Lu}\\p{Lo}])(?<!\\.\\p{L}\\.)',
    '(?<=\\p{sc=Han}) (?=-\\p{sc=Han})',
  ].join('|'),
  'u',
);
/** In a line that opens with a dash, the next one needs no closing mark before it. */
const NEXT_DASH = new RegExp(` (?=${DASH}(?: ?\\p{Lo}|\\p{Lu}))`, 'u');
/** Whatever asks for more than taking off a leading dash. */
const CONVENTIONS =
  /[^\n -"$-'+-9;=?-Z^a-z\u00c0-\u02af\u2018-\u201e…\u3001\u3002\u4e00-\u9fff！，？]|[^\n]-(?![a-z])(?<!--)(?!-)| -| {2}|[A-Z]{3}$/m;
const BREAKS = new RegExp(`([\\n${MARK.voice}${MARK.sentence}])`);
const ITALIC_MARKS = new RegExp(`[${MARK.italicOn}${MARK.italicOff}]`, 'g');
/** Italics that start or stop between two sentences of a line. */
const ITALIC_EDGE = new RegExp(`(?<=[.!?]${MARK.italicOff}) |(?<=[.!?]) (?=${MARK.italicOn})`);
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const STRAY_MARK = /^[,:;] /;
const UNEVEN_SPACE = /[^\S ]\s*| \s+/g;
const NOTES = /[♪♫♬♩¶]+|🎵|🎶|^#+(?![\d\p{L}])|^#(?=.*#$)|(?<![\p{L}#])#+$|^\* (?!.*\*)/u;

/** Reads cues in their order: a label alone in one cue names the speaker of the next. */
export class RunReader {
  private readonly labels: LabelJudge;
  private runs: Run[] = [];
  private opener: Run['opener'] = null;
  private speaker: string | null = null;
  private id: string | undefined;
  private marked = false;
  private italic = false;
  private inItalics = false;
  private startsLine = true;
  private singing = false;
  /** Alone in its cue it may be a sound after all, so it names nobody in the next. */
  private labelInBrackets = false;
  private lastSpeech = '';

  constructor(
    cues: readonly Cue[],
    private readonly lang: string,
    private readonly language: Language,
    private readonly habits: Habits,
  ) {
    this.labels = new LabelJudge(cues, lang, language, habits);
  }

  read(cue: Cue): Run[] {
    this.runs = [];
    if (this.opener === 'dash' || this.labelInBrackets) this.opener = null;
    this.labelInBrackets = false;
    if (this.opener !== 'label') this.speaker = null;
    this.italic = this.inItalics = this.singing = false;
    this.startsLine = true;
    const text = withoutAdverts(cue.text);
    if (this.habits.order || CONVENTIONS.test(text)) {
      this.readMarkedCue(text, cue);
    } else {
      for (const line of text.split('\n')) {
        this.startsLine = true;
        this.addSpeech(this.takeOpener(line.trim()));
      }
    }
    return this.runs;
  }

  private readMarkedCue(text: string, cue: Cue): void {
    let [voices, ids] = [0, 0];
    for (const part of this.joinBracketedLines(text).split(BREAKS)) {
      if (part === '\n') {
        this.startsLine = true;
      } else if (part === MARK.voice) {
        this.speaker = cue.voices?.[voices++] || null;
      } else if (part === MARK.sentence) {
        this.id = cue.sentenceIds?.[ids++];
        this.marked = true;
      } else if (part) {
        for (const stretch of part.split(ITALIC_EDGE)) this.readStretch(this.takeItalics(stretch));
      }
    }
  }

  private joinBracketedLines(text: string): string {
    return text.replace(BRACKETED, (bracketed) => {
      if (!BREAKS.test(bracketed) || /\n\p{Cc}*-/u.test(bracketed)) return bracketed;
      const parts = bracketed.split(BREAKS);
      const marks = parts.filter((part, i) => i % 2 === 1 && part !== '\n');
      return parts.filter((_, i) => i % 2 === 0).join(' ') + marks.join('');
    });
  }

  /** A stretch is italic if most of it is. */
  private takeItalics(stretch: string): string {
    let [italic, from] = [0, 0];
    for (const { index } of stretch.matchAll(ITALIC_MARKS)) {
      if (this.inItalics) italic += index - from;
      this.inItalics = stretch[index] === MARK.italicOn;
      from = index + 1;
    }
    if (this.inItalics) italic += stretch.length - from;
    const plain = from ? stretch.replace(ITALIC_MARKS, '') : stretch;
    this.italic = 2 * italic > plain.length;
    return plain;
  }

  private readStretch(stretch: string): void {
    const text = stretch.replace(INVISIBLE, '').replace(UNEVEN_SPACE, ' ').trim();
    const lines = this.habits.order ? toLogicalOrder(text, this.habits.order === 'visual') : [text];
    for (const piece of lines.flatMap((line) => line.split(INNER_OPENER))) {
      if (LEADING_OPENER.test(piece)) for (const speech of piece.split(NEXT_DASH)) this.readPiece(speech);
      else this.readPiece(piece);
    }
  }

  private readPiece(piece: string): void {
    let text = this.takeOpener(piece);
    text = this.takeOpener(this.takeSounds(text));
    const label = /[:：]/.test(text) ? this.labels.find(text, this.isMidSentence()) : null;
    if (label) {
      this.setLabel(label.name);
      text = this.takeOpener(label.rest);
    }
    const parts = text.split(NOTES);
    for (const [i, part] of parts.entries()) {
      // A note that ends a line closes a lyric even if none opened it.
      const sung = this.singing || (parts.length === 2 && i === 0 && !hasWords(parts[1]) && !/[.!?] ?$/.test(part));
      if (sung && hasWords(part)) this.add('lyric', part.trim());
      else this.addSpeech(part.trim());
      if (i < parts.length - 1) this.singing = !(hasWords(part) && sung);
    }
    if (parts.length > 1 && !hasWords(text) && this.runs.at(-1)?.kind !== 'lyric') {
      this.singing = false;
      this.add('sound', text);
    }
  }

  private isMidSentence(): boolean {
    if (this.opener || !this.lastSpeech || !this.habits.punctuated) return false;
    const ending = endingOf(this.lastSpeech, this.lastSpeech.length, this.language);
    return ending !== 'stop' && ending !== 'trailing';
  }

  private setLabel(name: string): void {
    this.opener = 'label';
    this.speaker = name;
  }

  private takeOpener(text: string): string {
    if (kindAt(text, 0) >= DIGIT && text[0] !== 'ـ') return text;
    const opener = LEADING_OPENER.exec(text);
    const quoted = opener ? null : QUOTE_THEN_DASH.exec(text);
    const match = opener ?? quoted;
    if (!match) return text;
    const rest = text.slice(match[0].length);
    // Two hyphens before a small letter take up a sentence that was broken off.
    if (text.startsWith('--') && /^\p{Ll}/u.test(rest)) return text;
    if (this.opener !== 'label') {
      // A dash after speech is another speaker's; one that opens the cue leaves its voice standing.
      if (this.speaker && this.runs.at(-1)?.speaker === this.speaker) this.speaker = null;
      if (this.opener !== 'chevrons') this.opener = opener?.[1] ? 'chevrons' : 'dash';
    }
    this.singing = false;
    return quoted ? quoted[1] + rest : this.takeOpener(rest);
  }

  private takeSounds(text: string): string {
    if (HALF_BRACKETED.test(text) || (!this.habits.capitals && isBareSound(text, this.language))) {
      this.add('sound', text.replace(/^\[|\]$/, '').trim());
      return '';
    }
    const rest = text.replace(BRACKETED, (bracketed, at: number) => {
      if (isSpeechInBrackets(bracketed, text, this.lang, this.language)) return bracketed;
      const inner = bracketed.slice(1, -1).trim();
      const after = text.slice(at + bracketed.length);
      if (inner === '!') return inner;
      if (at === 0 && !this.isMidSentence() && this.labels.isBracketedName(inner, after)) {
        this.setLabel(inner);
        this.labelInBrackets = true;
      } else if (inner) this.add('sound', inner);
      return ' ';
    });
    if (rest === text) return text;
    return rest.replace(/ +(?=[ ,]|\.(?!\.)|:|$)|^[ :]+/g, '');
  }

  private addSpeech(text: string): void {
    if (!hasWords(text)) {
      const last = this.runs.at(-1);
      if (last?.kind === 'speech' && !this.opener && /^[.!?…"”»]+$/.test(text)) last.text += text;
      return;
    }
    this.lastSpeech = kindAt(text, 0) === PUNCTUATION ? text.replace(STRAY_MARK, '') : text;
    this.add('speech', this.lastSpeech);
    this.opener = null;
    this.startsLine = this.marked = false;
  }

  private add(kind: Run['kind'], text: string): void {
    const { opener, speaker, italic, startsLine, marked, id } = this;
    this.runs.push({ kind, text, opener, speaker, italic, startsLine, marked, id });
    // A label before a lyric names the singer, not whoever speaks next.
    if (kind === 'lyric') this.opener = null;
  }
}
