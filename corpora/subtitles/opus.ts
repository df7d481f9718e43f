import { type Cue, type Film, MARK } from '../document.js';
import { detokenize } from './detokenize.js';
import { type Content, checkLimits } from './format.js';
import { stripMarkup, tidy } from './markup.js';
import { parseOpusPath } from './opus-path.js';
import { foldTokens, type SentenceVisitor, skimSentences } from './opus-skim.js';
import { parseClock } from './time.js';
import { walkXml, type XmlVisitor } from './xml.js';

/** An index and a line of times that the converter took for text. */
const STRAY_TIMES = /(?:\b\d{1,5} )?\b\d\d?:\d[\d:,. ]{4,14}-- ?> ?\d\d?:\d\d?:\d\d?(?:[,.] ?\d{1,3})?/g;

/** A block that runs on past this many characters has lost its end time. */
const LONGEST_BLOCK = 2000;

/** OpenSubtitles XML of any release: tokenised, parsed or raw. */
export function readOpus(xml: string, source: string): Content {
  const tokenised = xml.includes('</w>');
  const folded = tokenised ? foldTokens(xml) : xml;
  let reader = new OpusReader(source, tokenised);
  const rest = skimSentences(folded, reader);
  if (rest === null) reader = new OpusReader(source, tokenised);
  walkXml(xml, source, reader, rest ?? folded);
  reader.endBlock(null);
  const { meta, cues } = reader;
  const blocks = cues.map((cue) => cue.text);
  const texts = tokenised && !reader.knowsSpaces ? detokenize(blocks) : blocks;
  cues.forEach((cue, i) => {
    cue.text = tidy(stripMarkup(texts[i].includes('>') ? texts[i].replace(STRAY_TIMES, '') : texts[i]));
  });

  const path = parseOpusPath(source);
  const film: Film = { ...path?.film };
  const [year = '', genre] = [meta.get('year')?.trim(), meta.get('genre')?.trim()];
  if (/^[12]\d{3}$/.test(year)) film.year = +year;
  if (genre && genre !== 'N/A') film.genre = genre.split(',').map((name) => name.trim());
  return { cues, lang: path?.lang ?? meta.get('language'), film: Object.keys(film).length > 0 ? film : undefined };
}

/** Turns sentences with `<time>` marks in them into blocks with sentence marks in them. */
class OpusReader implements XmlVisitor, SentenceVisitor {
  readonly cues: Cue[] = [];
  readonly meta = new Map<string, string>();
  /** The parsed release says where the text had no space. */
  knowsSpaces = false;
  private element = '';
  private inSentence = false;
  private sentenceCount = 0;
  /** The id of the `<s>` that has opened and shown no text yet. */
  private opening: string | null = null;
  /** subturn's own output names the speaker of a sentence. */
  private speaker = '';
  private italic = false;
  private pending = '';
  private spaceBefore = true;
  private spaceAfter = true;
  private start: number | null = null;
  private block = '';
  private ids: string[] = [];
  private voices: string[] = [];

  constructor(
    private readonly source: string,
    private readonly tokenised: boolean,
  ) {}

  open(name: string, attributes: Record<string, string>): void {
    this.flush();
    this.element = name;
    if (name === 'w') {
      this.spaceAfter = !attributes.misc?.includes('SpaceAfter=No');
      this.knowsSpaces ||= !this.spaceAfter;
    } else if (name === 'time') this.time(attributes.value ?? '', attributes.id?.endsWith('E'));
    else if (name === 's') this.openSentence(attributes.id, attributes.speaker?.trim());
    else if (name === 'i') this.setItalic(true);
  }

  text(text: string): void {
    if (this.inSentence) {
      const repeatsTokens = this.element === 'text' && this.tokenised;
      if (!repeatsTokens) this.pending += text;
    } else if (this.element !== '') this.meta.set(this.element, (this.meta.get(this.element) ?? '') + text);
  }

  close(name: string): void {
    this.flush();
    this.element = '';
    if (name === 'i') this.setItalic(false);
    else if (name === 's') this.closeSentence();
  }

  openSentence(id: string | undefined, speaker = ''): void {
    this.inSentence = this.spaceBefore = true;
    this.sentenceCount++;
    this.opening = id ?? String(this.sentenceCount);
    this.speaker = speaker;
  }

  closeSentence(): void {
    this.inSentence = this.italic = false;
    if (this.start !== null && this.block.length <= LONGEST_BLOCK) return;
    this.endBlock(null);
    this.start = null;
  }

  time(value: string, ends: boolean): void {
    const time = parseClock(value);
    this.endBlock(ends ? time : null);
    this.start = ends ? null : time;
  }

  setItalic(italic: boolean): void {
    this.italic = italic;
  }

  endBlock(end: number | null): void {
    const { start, block, ids, voices, cues } = this;
    if (block === '') return;
    const last = cues.at(-1);
    // Some converters give each sentence of a block the block's times again.
    if (last && start !== null && end !== null && last.start === start && last.end === end) {
      last.text += ` ${block}`;
      for (const id of ids) last.sentenceIds?.push(id);
      if (voices.length > 0) last.voices = (last.voices ?? []).concat(voices);
      checkLimits(last.text, cues.length - 1, this.source);
    } else if (voices.length > 0) cues.push({ start, end, text: block, sentenceIds: ids, voices });
    else cues.push({ start, end, text: block, sentenceIds: ids });
    this.block = '';
    this.ids = [];
    this.voices = [];
  }

  private flush(): void {
    this.words(this.pending);
    this.pending = '';
  }

  words(text: string): void {
    const words = text.trim();
    if (words === '') return;
    if (this.block !== '' && this.spaceBefore) this.block += ' ';
    this.spaceBefore = this.spaceAfter;
    if (this.opening !== null) {
      this.block += MARK.sentence;
      this.ids.push(this.opening);
      this.opening = null;
    }
    if (this.speaker !== (this.voices.length > 0 ? this.voices.at(-1) : '')) {
      this.block += MARK.voice;
      this.voices.push(this.speaker);
    }
    this.block += this.italic ? MARK.italicOn + words + MARK.italicOff : words;
    checkLimits(this.block, this.cues.length, this.source);
  }
}
