import type { Speech } from '../corpora/document.js';
import type { Labels } from '../corpora/labelled.js';
import { TokenScanner } from '../corpora/languages/tokenize.js';
import { type Script, speechesOf } from '../corpora/script.js';
import { splitSentences } from '../corpora/sentences/split.js';
import { bandAround } from './band.js';
import type { Bead } from './bead.js';
import { alignByBleu } from './bleualign-style.js';
import { alignByLength } from './hunalign-style.js';
import { recutScript } from './recut.js';
import { isSameTitle } from './same-title.js';
import { matchWords } from './word-by-word.js';
import { findSupport, type Support } from './word-support.js';

export interface ScriptReport {
  /** The subtitles' sentences. */
  sentences: number;
  /** Those that got a speaker. */
  labelled: number;
  /** Those left without one because the two aligners gave them different speakers. */
  conflicts: number;
  /** How often the subtitles go back to an earlier scene of the script. */
  movedScenes: number;
  /** False when the two share no more than any two titles do. Nothing is labelled then. */
  sameTitle: boolean;
}

export interface ScriptProjection extends Labels {
  report: ScriptReport;
}

const RADIUS = 2;
const MAX_OPEN_GAP = 40;
/** A bead holds only a few sentences, so a speech that runs on with no full stops is cut to their usual size. */
const [RUN_ON_WORDS, PIECE_WORDS] = [50, 10];

function inPieces(words: string[]): string[][] {
  const size = words.length > RUN_ON_WORDS ? PIECE_WORDS : RUN_ON_WORDS;
  return Array.from({ length: Math.ceil(words.length / size) }, (_, i) => words.slice(i * size, (i + 1) * size));
}

/**
 * Carries speakers and turn boundaries from a script to its subtitles (Lison and Meena, section 2.2).
 * A sentence is labelled when an aligner puts it in a speech, the other does not give it to another speaker, and its words bear that out.
 */
export function projectScript({ sentences, lang }: Speech, script: Script): ScriptProjection {
  const speeches = speechesOf(script);
  const wordsOf = wordReader(lang);
  const said = sentences.map(({ text }) => wordsOf(text));
  const lines = speeches.flatMap(({ text }, speech) =>
    splitSentences(text, lang).flatMap((line) => inPieces(wordsOf(line)).map((words) => ({ speech, words }))),
  );
  const lineWords = lines.map(({ words }) => words);

  const { order, wordAnchors, sentenceAnchors, moves } = recutScript(said, lineWords);
  const written = order.map((line) => lineWords[line]);
  const speechOfLine = order.map((line) => lines[line].speech);
  const speakerOfLine = speechOfLine.map((speech) => speeches[speech].speaker);
  const band = bandAround(sentenceAnchors, said.length, written.length, RADIUS, MAX_OPEN_GAP);
  const byLength = proposeSpeakers(alignByLength(said, written, { band, radii: [1] }), speakerOfLine);
  const byBleu = proposeSpeakers(alignByBleu(said, written, band), speakerOfLine);
  const support = findSupport(said, written, matchWords(said, written, wordAnchors), speechOfLine);

  let conflicts = 0;
  const kept = support.map((found, i): Support | null => {
    if (byLength[i].length > 0 && byBleu[i].length > 0 && !byLength[i].some((name) => byBleu[i].includes(name))) {
      conflicts++;
      return null;
    }
    if (!found) return null;
    const { speaker } = speeches[found.firstSpeech];
    if (speeches[found.lastSpeech].speaker !== speaker) return null;
    return byLength[i].includes(speaker) || byBleu[i].includes(speaker) ? found : null;
  });

  const sameTitle = isSameTitle(said, lineWords, kept, speeches.length);
  if (!sameTitle) kept.fill(null);
  const speakers = kept.map((found) => found && speeches[found.firstSpeech].speaker);
  const newTurn = kept.map((found, i) => {
    const before = kept[i - 1];
    return found && before ? found.firstSpeech !== before.lastSpeech : null;
  });
  const labelled = kept.filter(Boolean).length;
  return { speakers, newTurn, report: { sentences: said.length, labelled, conflicts, movedScenes: moves, sameTitle } };
}

/** Scripts and subtitles punctuate differently, so only the words are compared. */
function wordReader(lang: string): (text: string) => string[] {
  const scanner = new TokenScanner(lang);
  return (text) => {
    const words: string[] = [];
    for (scanner.reset(text.normalize()); scanner.next(); ) if (scanner.isWord) words.push(scanner.token());
    return words;
  };
}

/** For each subtitle sentence, the speakers of the script lines in its bead. */
function proposeSpeakers(beads: readonly Bead[], speakerOfLine: readonly string[]): string[][] {
  return beads.flatMap(({ a, aEnd, b, bEnd }) => new Array<string[]>(aEnd - a).fill(speakerOfLine.slice(b, bEnd)));
}
