import { sumOf } from '../corpora/numbers.js';
import type { TokenLists } from './numbered-text.js';

/** The speeches that hold a sentence's first and last words: nearly always the same one. */
export interface Support {
  firstSpeech: number;
  lastSpeech: number;
}

/** Words of one sentence that were found close together in one speech. */
interface Run {
  speech: number;
  /** Positions in the script. */
  first: number;
  last: number;
  words: number;
}

/** So many words of one sentence, or twice as many of a few neighbours, are not in one place by accident. */
const SURE_WORDS = 4;
/** A sentence needs this share of its words found, or else many that stand densely in the script. */
const [MIN_SHARE, MANY_WORDS, DENSE] = [0.5, 6, 0.6];
/** Fewer words than this in a second speech are strays. */
const MIN_RUN = 3;
/** How far apart neighbours may be: in the script's words, and in the subtitles' sentences. */
const NEAR_WORDS = 12;
const NEAR_SENTENCES = 3;

/** For each sentence of `said`, where in the script its words are, or null if they are too few to tell. */
export function findSupport(
  said: TokenLists,
  written: TokenLists,
  matches: Int32Array,
  speechOfLine: readonly number[],
): (Support | null)[] {
  const speechOfWord = new Int32Array(sumOf(written, (words) => words.length));
  let end = 0;
  written.forEach(({ length }, line) => {
    speechOfWord.fill(speechOfLine[line], end, end + length);
    end += length;
  });

  end = 0;
  const found = said.map(({ length }) => {
    end += length;
    const runs = findRuns(matches.subarray(end - length, end), speechOfWord);
    const words = sumOf(runs, (run) => run.words);
    const quoted = runs.some((run) => run.words >= Math.max(MANY_WORDS, DENSE * (run.last - run.first + 1)));
    if (words === 0 || (words < MIN_SHARE * length && !quoted)) return null;
    return { opening: runs[0], closing: runs[runs.length - 1], words };
  });

  // Sentences placed near each other stand or fall together.
  const groups: { members: number[]; words: number; longest: number; end: number }[] = [];
  const support = found.map((here, i): Support | null => {
    if (!here) return null;
    let group = groups.at(-1);
    if (!group || i - (group.members.at(-1) ?? 0) > NEAR_SENTENCES || here.opening.first - group.end > NEAR_WORDS) {
      group = { members: [], words: 0, longest: 0, end: 0 };
      groups.push(group);
    }
    group.members.push(i);
    group.words += here.words;
    group.longest = Math.max(group.longest, here.words);
    group.end = here.closing.last;
    return { firstSpeech: here.opening.speech, lastSpeech: here.closing.speech };
  });
  for (const { members, words, longest } of groups) {
    if (longest < SURE_WORDS && words < Math.min(2 * SURE_WORDS, matches.length))
      for (const i of members) support[i] = null;
  }
  return support;
}

/** A sentence's matches by speech, without the stray ones that common words make in speeches near by. */
function findRuns(matches: Int32Array, speechOfWord: Int32Array): Run[] {
  const runs: Run[] = [];
  for (const match of matches) {
    if (match < 0) continue;
    const run = runs.at(-1);
    if (run?.speech === speechOfWord[match]) {
      run.last = match;
      run.words++;
    } else runs.push({ speech: speechOfWord[match], first: match, last: match, words: 1 });
  }
  if (runs.length < 2) return runs;
  const most = runs.reduce((words, run) => Math.max(words, run.words), 0);
  return runs.filter(({ words }) => words >= Math.min(most, MIN_RUN));
}
