import { type Cue, type Film, MARK } from '../document.js';
import { detokenize } from './detokenize.js';
import type { Content } from './format.js';
import { stripMarkup, tidy } from './markup.js';
import { parseOpusPath } from './opus-path.js';
import { parseClock } from './time.js';
import { walkXml, type XmlVisitor } from './xml.js';

/** Four in five tags of a tokenised document only part two plain tokens. A space says the same and parses faster. */
const BETWEEN_TOKENS = /<\/w>\s*<w id="[^"]*">/g;

/** OpenSubtitles XML of any release: tokenised, parsed or raw. */
export function readOpus(text: string, source: string): Content {
  const reader = new OpusReader();
  walkXml(text.replace(BETWEEN_TOKENS, ' '), source, reader, text);
  reader.endBlock(null);
  const { meta, cues } = reader;
  const path = parseOpusPath(source);
  const film: Film = { ...path?.film };
  if (/^\d{4}$/.test(meta.year)) film.year = +meta.year;
  if (meta.genre && meta.genre !== 'N/A') film.genre = meta.genre.split(',').map((genre) => genre.trim());
  return { cues, lang: path?.lang ?? meta.language, film: Object.keys(film).length > 0 ? film : undefined };
}

class OpusReader implements XmlVisitor {
  readonly cues: Cue[] = [];
  readonly meta: Record<string, string> = {};
  private element = '';
  private inSentence = false;
  private tokenised = false;
  private italic = false;
  /** The id of the `<s>` that has opened and shown no text yet. */
  private opening: string | null = null;
  private sentenceCount = 0;
  private start: number | null = null;
  private block = '';
  private ids: string[] = [];

  open(name: string, attributes: Record<string, string>): void {
    this.element = name;
    if (name === 'w') this.tokenised = true;
    else if (name === 's') {
      this.inSentence = true;
      this.sentenceCount++;
      this.opening = attributes.id ?? String(this.sentenceCount);
    } else if (name === 'time') {
      const time = parseClock(attributes.value ?? '');
      const ends = attributes.id?.endsWith('E');
      this.endBlock(ends ? time : null);
      this.start = ends ? null : time;
    } else if (name === 'i') this.italic = true;
  }

  text = (text: string): void => {
    if (!this.inSentence) {
      if (this.element !== '') this.meta[this.element] = text.trim();
    } else if (this.element !== 'text') this.pending += text;
  };
  private pending = '';

  close(name: string): void {
    this.flush();
    this.element = '';
    if (name === 's') this.inSentence = false;
    else if (name === 'i') this.italic = false;
  }

  private flush(): void {
    const words = this.pending.trim();
    this.pending = '';
    if (words === '') return;
    if (this.block !== '') this.block += ' ';
    if (this.opening !== null) {
      this.block += MARK.sentence;
      this.ids.push(this.opening);
      this.opening = null;
    }
    this.block += this.italic ? MARK.italicOn + words + MARK.italicOff : words;
  }

  endBlock(end: number | null): void {
    this.flush();
    if (this.block === '') return;
    const text = tidy(stripMarkup(this.tokenised ? detokenize(this.block) : this.block));
    this.cues.push({ start: this.start, end, text, sentenceIds: this.ids });
    this.block = '';
    this.ids = [];
  }
}
