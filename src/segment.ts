import { type Combination, combine, type Evidence } from '../classifiers/combiner.js';
import type { Dialogue } from '../corpora/dialogue.js';
import type { Document, Speech } from '../corpora/document.js';
import type { Labels } from '../corpora/labelled.js';
import { type Prediction, toDialogue } from './dialogue.js';
import type { VoiceOptions } from './diarization/index.js';
import { type Input, readDocument } from './io/input.js';
import { loadClassifier, type ModelChoice } from './models.js';
import type { Sibling } from './siblings/open.js';

export interface SegmentOptions extends VoiceOptions {
  /** An ISO 639-1 code. Detected when absent. */
  lang?: string;
  /** Overrides the detected character encoding. */
  encoding?: string;
  /** `linear` by default. */
  model?: ModelChoice;
  /** Other subtitles of the same film, in any language, or XCES files that name them. */
  with?: readonly Sibling[];
  /** How siblings and diarization are weighed: `fitted` by default. */
  combine?: Combination;
  /** Also give the features that weighed most at each boundary. */
  explain?: boolean;
  /** Also find each sentence's thread, by which chat, pairs and convokit then cut their conversations. */
  byThread?: boolean;
  /** With `byThread`, the seconds of silence that no thread crosses: 5 by default. */
  maxPause?: number;
}

/**
 * Turns one subtitle file into dialogue.
 *
 * @example
 * const { turns } = await segment('film.srt');
 * const fromText = await segment({ text: srt }, { lang: 'fr' });
 */
export async function segment(input: Input, options: SegmentOptions = {}): Promise<Dialogue> {
  return segmentDocument(await readDocument(input, options), options);
}

/** Segments a document that has been read. Where `known` has labels, they decide. */
export async function segmentDocument(
  document: Document,
  options: SegmentOptions = {},
  known?: Labels,
): Promise<Dialogue> {
  const dialogue = toDialogue(document, await predictTurns(document, options, known), known);
  if (!options.byThread) return dialogue;
  return (await import('./threads/link.js')).withThreads(dialogue, { maxPause: options.maxPause });
}

/** The classifier's probabilities, weighed with all further evidence. The file's own names play no part. */
export async function predictTurns(speech: Speech, options: SegmentOptions = {}, known?: Labels): Promise<Prediction> {
  const classifier = await loadClassifier(options.model, speech.lang);
  const siblings = options.with?.length
    ? await (await import('./siblings/index.js')).consultSiblings(speech, [options.with].flat(), options)
    : null;
  const own = await classifier.predict(speech, siblings?.counts);
  const evidence: Evidence[] = (await siblings?.weigh(own)) ?? [];
  const voices =
    (options.diarization ?? options.audio ?? options.recording) === undefined
      ? null
      : await (await import('./diarization/index.js')).weighVoices(speech, combine(own, evidence), options, known);
  if (voices) evidence.push(voices.evidence);
  return {
    model: classifier.name,
    probabilities: combine(own, evidence, options.combine),
    clusters: voices?.clusters,
    reasons: options.explain ? classifier.explain?.(speech, siblings?.counts) : undefined,
  };
}
