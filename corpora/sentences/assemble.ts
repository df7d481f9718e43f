import type { Aside, Cue, Sentence } from '../document.js';
import { DIGIT, firstWordAt, kindAt, LOWER } from '../languages/characters.js';
import type { Language } from '../languages/index.js';
import { toThousandths } from '../numbers.js';
import type { Habits } from './habits.js';
import type { Run } from './runs.js';
import { endingOf, sentenceEnd } from './split.js';

/** Seconds of silence that end a sentence whatever its marks say. */
const LONGEST_PAUSE = 5;
/** The same, where nothing but a missing mark or a comma says that it runs on. */
const LONGEST_DOUBTFUL_PAUSE = 1;

/** Beyond this many cues it is the marks that are missing, not the sentence that is long. */
const MOST_CUES = 8;
const RESUMED = /^["'“«]? ?(?:\. ?\.|…)/;
/** Nordic subtitles end a cue with a dash, and open the next with one, where a sentence runs on. */
const CARRIED_OVER = /[^-][-–]$/;

/** The time at a share of a cue's text, to the millisecond. */
function timeAt({ start, end }: Cue, share: number): number | null {
  if (share === 0) return start;
  if (share === 1) return end;
  return start === null || end === null ? null : toThousandths(start + (end - start) * share);
}

/** Cuts runs at sentence ends and joins them across lines and cues. */
export class SentenceAssembler {
  readonly sentences: Sentence[] = [];
  readonly asides: Aside[] = [];
  /** The last stretch of the last sentence: its text alone, since reading a joined string would copy it. */
  private tail = '';

  constructor(
    private readonly language: Language,
    private readonly habits: Habits,
    /** The file's own sentence starts are beyond doubt, as in a sentence on each line. */
    private readonly trustsMarks: boolean,
  ) {}

  addCue(cue: Cue, index: number, runs: readonly Run[]): void {
    // Each sentence counts with the space after it, so that times do not depend on where lines break.
    let total = 0;
    for (const run of runs) if (run.kind === 'speech') total += run.text.length + 1;
    let done = 0;
    for (const run of runs) {
      const { kind, text } = run;
      if (kind !== 'speech') {
        this.asides.push({ kind, text, start: cue.start, end: cue.end, cue: index, before: this.sentences.length });
        continue;
      }
      for (let from = 0, next = 0; from < text.length; from = next) {
        const end = sentenceEnd(text, from, this.language);
        next = end === text.length || text[end] === ' ' ? end + 1 : end;
        const part = text.slice(from, end);
        const startsCue = done + from === 0;
        const sentence =
          from === 0 && this.continues(run, startsCue, cue)
            ? this.extend(part, run, index)
            : this.open(part, run, index, from === 0, startsCue, timeAt(cue, (done + from) / total));
        sentence.end = timeAt(cue, (done + next) / total);
        sentence.endsCue = done + next === total;
        this.tail = part;
      }
      done += text.length + 1;
    }
  }

  private open(
    text: string,
    run: Run,
    cue: number,
    startsRun: boolean,
    startsCue: boolean,
    start: number | null,
  ): Sentence {
    const sentence: Sentence = {
      text,
      start,
      end: null,
      speaker: run.speaker,
      opener: startsRun ? run.opener : null,
      startsCue,
      endsCue: false,
      startsLine: startsRun && run.startsLine,
      italic: run.italic,
      spans: [{ cue, text }],
    };
    if (run.id !== undefined) sentence.id = run.id;
    this.sentences.push(sentence);
    return sentence;
  }

  private extend(text: string, run: Run, cue: number): Sentence {
    const sentence = this.sentences[this.sentences.length - 1];
    const span = sentence.spans[sentence.spans.length - 1];
    if (span.cue === cue) span.text += (run.startsLine ? '\n' : ' ') + text;
    else sentence.spans.push({ cue, text });
    if (text.length > sentence.text.length) sentence.italic = run.italic;
    sentence.text += ` ${text}`;
    if (run.id !== undefined && run.id !== (sentence.laterIds?.at(-1) ?? sentence.id)) {
      sentence.laterIds ??= [];
      sentence.laterIds.push(run.id);
    }
    return sentence;
  }

  /** Whether a run carries on the last sentence. */
  private continues(run: Run, startsCue: boolean, cue: Cue): boolean {
    const last = this.sentences[this.sentences.length - 1];
    if (!last || (run.marked && this.trustsMarks)) return false;
    if (run.opener && (run.opener !== 'dash' || !startsCue)) return false;
    if (run.speaker !== null && run.speaker !== last.speaker) return false;
    const ending = endingOf(this.tail, this.tail.length, this.language);
    if (ending === 'stop') return false;
    const pause = startsCue && cue.start !== null && last.end !== null ? cue.start - last.end : 0;
    if (pause > LONGEST_PAUSE || (startsCue && last.spans.length >= MOST_CUES)) return false;

    const { text } = run;
    const { cased, punctuated } = this.habits;
    const small = cased && kindAt(text, firstWordAt(text)) === LOWER;
    // A cue of two speakers puts a dash before the first even in the middle of a sentence.
    if (run.opener) return small && (ending !== 'trailing' || RESUMED.test(text) || CARRIED_OVER.test(this.tail));
    if (ending === 'abbreviation' || small) return true;
    if (ending === 'trailing') return RESUMED.test(text);
    if (!startsCue) return !run.marked || ending === 'comma';
    if (pause > LONGEST_DOUBTFUL_PAUSE) return false;
    return ending === 'comma' || punctuated || (cased && this.endsOnConnective());
  }

  private endsOnConnective(): boolean {
    const { tail } = this;
    return (
      kindAt(tail, tail.length - 1) >= DIGIT &&
      this.language.connectives.includes(tail.slice(tail.lastIndexOf(' ') + 1))
    );
  }
}
