import type { Aside, Cue, Sentence } from '../document.js';
import { hasWords, kindAt, PUNCTUATION } from '../languages/characters.js';
import type { Language } from '../languages/index.js';
import { withoutAdverts } from './adverts.js';
import { BracketedLabelJudge } from './bracketed-labels.js';
import type { Habits } from './habits.js';
import { LabelJudge } from './labels.js';
import { hasNotes, interruptsSong, lyricOf, musicBeforeSpeech, splitAtNotes } from './lyrics.js';
import { INNER_OPENER_HINT, leadingOpener, splitAtOpeners } from './openers.js';
import { BRACKETED, closesSound, isSpeechInBrackets, isUnbracketedSound, opensSound } from './sounds.js';
import { endingOf } from './split.js';
import { stretchesOf } from './stretches.js';
import { toLogicalOrder } from './visual-order.js';
import { Vocabulary } from './vocabulary.js';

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

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
/** Characters after a bracket that show what it stands in. */
const NEIGHBOURHOOD = 20;
const NEGATIVE_NUMBER = /^[-−]\d/;
const STRAY_MARK = /^[,:;] /;
const UNEVEN_SPACE = /[^\S ]\s*| \s+/g;
const DEGREES = /^[-−]\d[\d.,]* ?(?:°|degr|[gG]ra[du])/;

/** Whatever may ask for more than taking off a leading dash. Most lines have none of it. */
const CONVENTIONS = new RegExp(
  ['[[\\](（【{*#~™：♪♫♬♩¶\\ud83c]|^\\? |\\)$|[^\\S ]| {2}|[A-Z]{3}$', INVISIBLE.source, INNER_OPENER_HINT.source].join(
    '|',
  ),
);

/** Reads cues in their order: a label alone in one cue names the speaker of the next. */
export class RunReader {
  private readonly labels: LabelJudge;
  private readonly bracketedLabels: BracketedLabelJudge;
  private runs: Run[] = [];
  private opener: Run['opener'] = null;
  private speaker: string | null = null;
  private id: string | undefined;
  private marked = false;
  private italic = false;

  private startsLine = true;
  private singing = false;
  private hasSung = false;
  /** The last line opened round brackets on a sound and left them open. */
  private soundIsOpen = false;
  private lastSpeech = '';

  constructor(
    cues: readonly Cue[],
    private readonly lang: string,
    private readonly language: Language,
    private readonly habits: Habits,
  ) {
    const vocabulary = new Vocabulary(cues);
    this.labels = new LabelJudge(cues, lang, language, habits, vocabulary);
    this.bracketedLabels = new BracketedLabelJudge(cues, language, vocabulary);
  }

  read(cue: Cue): Run[] {
    this.runs = [];
    if (this.opener === 'dash') this.opener = null;
    if (this.opener !== 'label') this.speaker = null;
    this.singing = false;
    for (const { text, italic, startsLine, voice, marked, id } of stretchesOf(withoutAdverts(cue.text), cue)) {
      this.italic = italic;
      this.startsLine ||= startsLine;
      this.marked ||= marked;
      if (marked) this.id = id;
      if (voice !== undefined) this.speaker = voice;
      if (this.singing || this.habits.order || CONVENTIONS.test(text)) this.readConventions(text, cue);
      else this.addSpeech(this.takeOpener(text));
    }
    return this.runs;
  }

  private readConventions(stretch: string, cue: Cue): void {
    const text = stretch.replace(INVISIBLE, '').replace(UNEVEN_SPACE, ' ').trim();
    const { order } = this.habits;
    for (const line of order ? toLogicalOrder(text, order === 'visual') : [text]) {
      for (const piece of splitAtOpeners(line)) this.readPiece(piece, cue);
    }
  }

  private readPiece(piece: string, cue: Cue): void {
    let text = this.takeOpener(piece);
    const closes = this.soundIsOpen && closesSound(text);
    this.soundIsOpen = opensSound(text, this.language);
    if (closes || this.soundIsOpen || isUnbracketedSound(text, cue.text, this.language, this.habits)) {
      this.add('sound', text.replace(/^[[(]|[\])]$/, '').trim());
      return;
    }
    const laterSounds: string[] = [];
    text = this.takeOpener(this.takeSounds(text, cue, laterSounds));
    const label = /[:：]/.test(text) ? this.labels.find(text, this.isMidSentence(), this.opener === 'chevrons') : null;
    if (label) {
      this.setLabel(label.name);
      text = this.takeOpener(label.rest);
    }
    const music = musicBeforeSpeech(text, cue.text);
    if (music) this.add('sound', music.trim());
    if (music || (this.singing && interruptsSong(text, cue.text))) {
      this.singing = false;
      this.addSpeech(text.slice(music?.length));
    } else if (this.singing || this.isSung(text)) this.readLyrics(text);
    else this.addSpeech(text);
    for (const sound of laterSounds) this.add('sound', sound);
  }

  /** Before any song, a `#` that ends a line is a key or a number sign. */
  private isSung(text: string): boolean {
    return hasNotes(this.hasSung ? text : text.replace(/#$(?<=^[^#]+#)/, ''));
  }

  private readLyrics(text: string): void {
    const parts = splitAtNotes(text);
    for (const [i, part] of parts.entries()) {
      // A note that ends a line closes a lyric even if none opened it.
      const sung = this.singing || (parts.length === 2 && i === 0 && !hasWords(parts[1]) && !/[.!?] ?$/.test(part));
      if (sung && hasWords(part)) this.add('lyric', lyricOf(part));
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
    let rest = text;
    for (let found = leadingOpener(rest); found; found = leadingOpener(rest)) {
      if (NEGATIVE_NUMBER.test(rest) && (this.isMidSentence() || DEGREES.test(rest))) break;
      rest = found.rest;
      this.singing = false;
      if (this.opener === 'label') continue;
      // A dash after speech is another speaker's; one that opens the cue leaves its voice standing.
      if (this.speaker && this.runs.at(-1)?.speaker === this.speaker) this.speaker = null;
      if (this.opener !== 'chevrons') this.opener = found.opener;
    }
    return rest;
  }

  /** Takes out what is in brackets and not said. Sounds that come after words go to `later`, to keep their order. */
  private takeSounds(text: string, cue: Cue, later: string[]): string {
    let afterWords = false;
    let from = 0;
    const rest = text.replace(BRACKETED, (bracketed, at: number) => {
      const before = text.slice(from, at);
      from = at + bracketed.length;
      const after = text.slice(from, from + NEIGHBOURHOOD);
      afterWords ||= hasWords(before);
      if (isSpeechInBrackets(bracketed, { before, after, afterWords }, this.lang)) return bracketed;
      const inner = bracketed.slice(1, -1).trim();
      if (inner === '!') return inner;
      const name = at === 0 && !this.isMidSentence() && this.bracketedLabels.find(bracketed, after, cue.text);
      if (name) this.setLabel(name);
      else if (inner && afterWords && after[0] !== ':') later.push(inner);
      else if (inner) this.add('sound', inner);
      return ' ';
    });
    return rest === text ? text : rest.replace(/ +/g, ' ').replace(/^[ :]+| (?=[,:]|\.(?!\.)|$)/g, '');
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
    if (kind === 'lyric') [this.opener, this.hasSung] = [null, true];
  }
}
