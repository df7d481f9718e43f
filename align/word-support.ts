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

/** So many words in one place are no accident. Fewer need a neighbour that was placed near by. */
const SURE_WORDS = 4;
/** A sentence needs this share of its words found, or else so many. */
const [MIN_SHARE, MANY_WORDS] = [0.5, 6];
/** Fewer words than this in a second speech are strays. */
const MIN_RUN = 3;
/** How many script words may lie between a short sentence and the neighbour that vouches for it. */
const NEAR_WORDS = 12;
const NEAR_SENTENCES = 3;

/** For each sentence of `said`, where in the script its words are, or null if they are too few to tell. */
export function findSupport(
  said: TokenLists,
  written: TokenLists,
  matches: Int32Array,
  speechOfLine: readonly number[],
): (Support | null)[] {
  const speechOfWord = new Int32Array(written.reduce((sum, words) => sum + words.length, 0));
  let end = 0;
  written.forEach(({ length }, line) => {
    speechOfWord.fill(speechOfLine[line], end, end + length);
    end += length;
  });

  end = 0;
  const found = said.map(({ length }) => {
    end += length;
    const runs = findRuns(matches.subarray(end - length, end), speechOfWord);
    const words = runs.reduce((sum, run) => sum + run.words, 0);
    if (words === 0 || (words < MIN_SHARE * length && words < MANY_WORDS)) return null;
    return { opening: runs[0], closing: runs[runs.length - 1], sure: words >= SURE_WORDS };
  });

  // Certainty spreads forwards, then backwards.
  for (const step of [1, -1]) {
    let sure = -1;
    for (let i = step > 0 ? 0 : found.length - 1; i >= 0 && i < found.length; i += step) {
      const here = found[i];
      const there = found[sure];
      if (here && there && !here.sure && Math.abs(i - sure) <= NEAR_SENTENCES) {
        const gap = step > 0 ? here.opening.first - there.closing.last : there.opening.first - here.closing.last;
        here.sure = gap <= NEAR_WORDS;
      }
      if (here?.sure) sure = i;
    }
  }
  return found.map((here) =>
    here?.sure ? { firstSpeech: here.opening.speech, lastSpeech: here.closing.speech } : null,
  );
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
