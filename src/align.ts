import { alignSentences, type SentenceAlignmentOptions } from '../align/align-sentences.js';
import { alignSubtitles } from '../align/subtitles.js';
import { isTimed } from '../align/timeline.js';
import type { AlignedText, Alignment } from '../align/write-alignment.js';
import { sentenceIds } from '../align/xces-links.js';
import type { Document } from '../corpora/document.js';
import { InputError } from '../corpora/errors.js';
import { parseLang } from '../corpora/languages/names.js';
import { type Input, type ReadOptions, readSubtitles, readText } from './io/input.js';

export interface AlignOptions extends Pick<SentenceAlignmentOptions, 'langA' | 'langB' | 'method'> {
  encoding?: string;
  /** The first text in the language of the second, a line for each sentence. A rough machine translation will do. */
  translation?: Input;
  /** The second text in the language of the first. */
  backTranslation?: Input;
}

/**
 * Aligns two subtitles of one film by their times and words, or a text with its translation by lengths and words.
 * A plain file has a sentence on each line. `method` or a translation sets the times aside.
 *
 * @example
 * const { a, b, links } = await align('film.en.srt', 'film.fr.srt');
 */
export async function align(first: Input, second: Input, options: AlignOptions = {}): Promise<Alignment> {
  const { encoding, method, translation, backTranslation } = options;
  const [a, timedA] = await readSide(first, { encoding, lang: options.langA });
  const [b, timedB] = await readSide(second, { encoding, lang: options.langB });
  if (timedA && timedB && !(method ?? translation ?? backTranslation)) {
    const alignment = alignSubtitles(timedA, timedB);
    if (!alignment)
      throw new InputError(
        b.source,
        `does not fit ${a.source}: is it of another film? --method hunalign aligns by text alone`,
      );
    return { a, b, ...alignment };
  }
  const beads = alignSentences(a.sentences, b.sentences, {
    langA: a.lang,
    langB: b.lang,
    method,
    translationOfA: translation ? await readTranslation(translation, a, encoding) : undefined,
    translationOfB: backTranslation ? await readTranslation(backTranslation, b, encoding) : undefined,
  });
  return { a, b, links: beads.map((bead) => ({ ...bead, overlap: null })), timeMap: null };
}

/** Blank lines count, so that a ladder's numbers are the file's own. */
const linesOf = (text: string): string[] => text.trimEnd().split(/\r\n?|\n/);

/** A text, and its document if it has times. */
async function readSide(input: Input, { lang, encoding }: ReadOptions): Promise<[AlignedText, Document | null]> {
  const subtitles = await readSubtitles(input, { encoding });
  const { source } = subtitles;
  if (subtitles.format === 'text') {
    const sentences = linesOf(subtitles.original);
    const ids = sentences.map((_, i) => [String(i + 1)]);
    return [{ source, lang: lang ? parseLang(lang) : 'und', sentences, ids }, null];
  }
  const { toDocument } = await import('../corpora/sentences/index.js');
  const document = await toDocument(subtitles, { lang });
  if (document.sentences.length === 0) throw new InputError(source, 'holds no speech to align');
  const sentences = document.sentences.map(({ text }) => text);
  return [
    { source, lang: document.lang, sentences, ids: sentenceIds(document) },
    isTimed(document.sentences) ? document : null,
  ];
}

async function readTranslation(input: Input, of: AlignedText, encoding?: string): Promise<string[]> {
  const { text, source } = await readText(input, { encoding });
  const lines = linesOf(text);
  if (lines.length !== of.sentences.length)
    throw new InputError(
      source,
      `has ${lines.length} lines, but ${of.source} has ${of.sentences.length} sentences to translate`,
    );
  return lines;
}
