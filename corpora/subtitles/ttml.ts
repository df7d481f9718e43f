import { type Cue, MARK } from '../document.js';
import { toThousandths } from '../numbers.js';
import { type Content, checkLimits, inOrderOfPlay } from './format.js';
import { isShown, tidy } from './markup.js';
import { unroll } from './rolling.js';
import { ttmlClock } from './ttml-time.js';
import { walkXml, type XmlVisitor } from './xml.js';

type Attributes = Record<string, string>;

/** What an element inherits from its parent, and hands on. */
interface Scope {
  name: string;
  start: number | null;
  end: number | null;
  /** Where the clock of its next child starts. It moves on only in a `seq` container. */
  origin: number;
  sequential: boolean;
  italic: boolean;
  keepsLines: boolean;
  /** Metadata and ruby readings are not speech. */
  hidden: boolean;
  agent?: string;
}

const ROOT: Scope = {
  name: '',
  start: null,
  end: null,
  origin: 0,
  sequential: false,
  italic: false,
  keepsLines: false,
  hidden: false,
};
const TEXT_ELEMENTS = new Set(['tt', 'body', 'div', 'p', 'span', 'br', 'i', 'b', 'u', 'font']);

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
const rounded = (seconds: number | null): number | null => (seconds === null ? null : toThousandths(seconds));

/** TTML and its profiles: DFXP, IMSC, EBU-TT, iTT. */
export function readTtml(xml: string, source: string): Content {
  const reader = new TtmlReader(source);
  walkXml(xml, source, reader);
  const timed = reader.cues.every((cue) => cue.start !== null);
  return { cues: unroll(timed ? inOrderOfPlay(reader.cues) : reader.cues), lang: reader.lang };
}

class TtmlReader implements XmlVisitor {
  readonly cues: Cue[] = [];
  lang: string | undefined;
  private clock = ttmlClock({});
  /** Apple counts every time from the start, where the standard counts from the parent's. */
  private absoluteTimes = false;
  private readonly scopes: Scope[] = [{ ...ROOT }];
  /** By id: the styling attributes of styles and regions, and the names of agents. */
  private readonly styles = new Map<string, Attributes>();
  private readonly agents = new Map<string, string>();
  private paragraph: (Cue & { voices: string[] }) | null = null;
  private inItalics = false;

  constructor(private readonly source: string) {}

  private get scope(): Scope {
    return this.scopes[this.scopes.length - 1];
  }

  open(tag: string, prefixed: Attributes): void {
    const name = localName(tag);
    const own = Object.fromEntries(Object.entries(prefixed).map(([key, value]) => [localName(key), value]));
    if (name === 'tt') {
      this.clock = ttmlClock(own);
      this.lang = own.lang;
      this.absoluteTimes = 'itunes:timing' in prefixed;
    }
    const style = this.styleOf(own);
    if ((name === 'style' || name === 'region') && own.id) this.styles.set(own.id, style);

    const parent = this.scope;
    const [begin, end, duration] = [own.begin, own.end, own.dur].map(this.clock);
    const origin = parent.origin + (begin ?? 0);
    this.scopes.push({
      name,
      start: begin === null && end === null && duration === null ? parent.start : origin,
      end: end !== null ? parent.origin + end : duration !== null ? origin + duration : parent.end,
      origin: this.absoluteTimes ? 0 : origin,
      sequential: own.timeContainer === 'seq',
      italic: style.fontStyle ? style.fontStyle !== 'normal' : parent.italic || name === 'i',
      keepsLines: own.space ? own.space === 'preserve' : parent.keepsLines,
      hidden: parent.hidden || !TEXT_ELEMENTS.has(name) || /^(?:text|delimiter)/.test(style.ruby ?? ''),
      agent: name === 'agent' ? own.id : (own.agent ?? parent.agent),
    });
    if (name === 'p') this.paragraph ??= { start: null, end: null, text: '', voices: [] };
    else if (name === 'br' && this.paragraph) {
      this.setItalic(this.paragraph, this.scope.italic);
      this.paragraph.text += '\n';
    }
  }

  text = (text: string): void => {
    const { scope, paragraph } = this;
    if (scope.name === 'name' && scope.agent) this.agents.set(scope.agent, (this.agents.get(scope.agent) ?? '') + text);
    if (!paragraph || scope.hidden) return;
    checkLimits(paragraph.text + text, this.cues.length, this.source);
    if (isShown(text)) this.markUp(paragraph, scope);
    paragraph.text += scope.keepsLines ? text : text.replace(/\s+/g, ' ');
  };

  close(): void {
    const { name, end } = this.scope;
    this.scopes.pop();
    if (this.scope.sequential && end !== null) this.scope.origin = end;
    if (name === 'p' && this.paragraph) this.endParagraph(this.paragraph);
  }

  private styleOf({ region, style = '', fontStyle, ruby }: Attributes): Attributes {
    const named = [region, ...style.split(' ', 50)].map((id) => this.styles.get(id));
    return Object.assign({}, ...named, fontStyle && { fontStyle }, ruby && { ruby });
  }

  /** Gives the paragraph the times, voice and italics of the text that is about to join it. */
  private markUp(paragraph: Cue & { voices: string[] }, { start, end, agent, italic }: Scope): void {
    paragraph.start ??= rounded(start);
    paragraph.end = rounded(end) ?? paragraph.end;
    const voice = agent && tidy(this.agents.get(agent) ?? agent);
    if (voice && voice !== paragraph.voices.at(-1)) {
      paragraph.voices.push(voice);
      paragraph.text += MARK.voice;
    }
    this.setItalic(paragraph, italic);
  }

  private setItalic(paragraph: Cue, italic: boolean): void {
    if (italic !== this.inItalics) paragraph.text += italic ? MARK.italicOn : MARK.italicOff;
    this.inItalics = italic;
  }

  /** Closed captions give each line of a cue its own paragraph, with the same times. */
  private endParagraph({ start, end, text, voices }: Cue & { voices: string[] }): void {
    this.paragraph = null;
    this.inItalics = false;
    if (!isShown(text)) return;
    const last = this.cues.at(-1);
    const continues = last !== undefined && start !== null && last.start === start && last.end === end;
    const cue: Cue = continues ? last : { start, end, text: '' };
    cue.text += (continues ? '\n' : '') + tidy(text);
    checkLimits(cue.text, this.cues.length, this.source);
    if (voices.length > 0) cue.voices = (cue.voices ?? []).concat(voices);
    if (!continues) this.cues.push(cue);
  }
}
