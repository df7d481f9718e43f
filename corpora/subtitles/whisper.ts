import { type Cue, MARK } from '../document.js';
import { InputError } from '../errors.js';
import { toThousandths } from '../numbers.js';
import { parseJson } from '../parse-json.js';
import { type Content, checkLimits } from './format.js';
import { isShown, stripMarkup, tidy } from './markup.js';

/** Inside a sentence, fewer words than this from another speaker are the diarizer's jitter. */
const SHORTEST_INTERRUPTION = 3;

/** A segment or a word. Any field may be missing, or of another type. */
type Item = Record<string, unknown>;

interface Word {
  /** Where it starts in the segment's text. */
  at: number;
  start: number | null;
  end: number | null;
  speaker: string | null;
  endsSentence: boolean;
}

const asItem = (value: unknown): Item => (typeof value === 'object' && value !== null ? (value as Item) : {});
const asText = (value: unknown): string => (typeof value === 'string' ? value.replace(/\p{Cc}/gu, ' ') : '');
const wordOf = (item: Item): string => asText(item.word ?? item.text);
const speakerOf = ({ speaker }: Item): string | null =>
  (typeof speaker === 'number' ? String(speaker) : asText(speaker).trim()) || null;

function timeOf(value: unknown, perSecond = 1): number | null {
  const number = typeof value === 'string' && value !== '' ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? toThousandths(number / perSecond) : null;
}

/** The JSON of Whisper and WhisperX (`segments`), whisper.cpp (`transcription`) and Transformers (`chunks`). */
export function readWhisper(json: string, source: string): Content {
  const root = asItem(parseJson(json, source));
  const segments = Array.isArray(root) ? root : (root.segments ?? root.transcription ?? root.chunks);
  if (!Array.isArray(segments)) throw new InputError(source, 'JSON with no "segments": not a Whisper transcript');
  const cues = segments.map(asItem).flatMap((segment, i) => {
    const words = Array.isArray(segment.words) ? segment.words.map(asItem) : [];
    if (typeof segment.text !== 'string' && words.length === 0) {
      throw new InputError(source, `segment ${i + 1} has no "text": not a Whisper transcript`);
    }
    const text = asText(segment.text) || words.map(wordOf).join(' ');
    checkLimits(text, i, source);
    return segmentCues(segment, text, locate(words, text, speakerOf(segment)));
  });
  return { cues, lang: asText(root.language ?? asItem(root.result).language) || undefined };
}

/** The words that are found in the text, each with a speaker where any is known. */
function locate(items: Item[], text: string, segmentSpeaker: string | null): Word[] {
  const words: Word[] = [];
  let from = 0;
  for (const item of items) {
    const word = wordOf(item).trim();
    const ahead = text.slice(from, from + word.length + 100).indexOf(word);
    if (word === '' || ahead < 0) continue;
    const endsSentence = /[.?!…。？！؟]["'”»)]?$/.test(word);
    words.push({
      at: from + ahead,
      start: timeOf(item.start),
      end: timeOf(item.end),
      speaker: speakerOf(item),
      endsSentence,
    });
    from += ahead + word.length;
  }
  for (const sentence of splitWhere(words, (before) => before.endsSentence)) settleSpeakers(sentence, segmentSpeaker);
  return words;
}

/** A word with no speaker takes that of the word before it or, at the start of a sentence, the one after. */
function settleSpeakers(sentence: Word[], segmentSpeaker: string | null): void {
  let speaker = sentence.find((word) => word.speaker !== null)?.speaker ?? segmentSpeaker;
  for (const word of sentence) speaker = word.speaker ??= speaker;
  const runs = splitWhere(sentence, (before, word) => before.speaker !== word.speaker);
  const isSure = (run: Word[]) => run.length >= SHORTEST_INTERRUPTION;
  speaker = (runs.find(isSure) ?? runs.reduce((a, b) => (b.length > a.length ? b : a)))[0].speaker;
  for (const run of runs) {
    if (isSure(run)) speaker = run[0].speaker;
    else for (const word of run) word.speaker = speaker;
  }
}

function splitWhere(words: Word[], splits: (before: Word, word: Word) => boolean): Word[][] {
  const parts: Word[][] = [];
  words.forEach((word, i) => {
    if (i === 0 || splits(words[i - 1], word)) parts.push([]);
    parts[parts.length - 1].push(word);
  });
  return parts;
}

/** One cue for each speaker in the segment. */
function segmentCues(segment: Item, text: string, words: Word[]): Cue[] {
  const [pair, offsets] = [asItem(segment.timestamp), asItem(segment.offsets)];
  const start = timeOf(segment.start ?? pair[0]) ?? timeOf(offsets.from, 1000);
  const end = timeOf(segment.end ?? pair[1]) ?? timeOf(offsets.to, 1000);
  const runs = splitWhere(words, (before, word) => before.speaker !== word.speaker);
  if (runs.length === 0) return [voicedCue(start, end, text, speakerOf(segment))];
  return runs.map((run, i) => {
    const next = runs[i + 1];
    return voicedCue(
      (i === 0 ? start : null) ?? run.find((word) => word.start !== null)?.start ?? start,
      (next ? null : end) ?? run.findLast((word) => word.end !== null)?.end ?? end,
      text.slice(i === 0 ? 0 : run[0].at, next?.[0].at),
      run[0].speaker,
    );
  });
}

const voicedCue = (start: number | null, end: number | null, text: string, speaker: string | null): Cue =>
  speaker && isShown(text)
    ? { start, end, text: MARK.voice + tidy(stripMarkup(text)), voices: [speaker] }
    : { start, end, text: tidy(stripMarkup(text)) };
