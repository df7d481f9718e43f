import { hashToken, tokenize } from '../../corpora/languages/tokenize.js';
import { packTags, TAGS, type TagTable } from '../../features/text/tags.js';

/** Rarer words are left out of the table, which also makes a word that it lacks a likely name. */
const LEAST_COUNT = 4;

async function loadTagger() {
  const [{ default: wink }, { default: english }] = await Promise.all([
    import('wink-nlp'),
    import('wink-eng-lite-web-model'),
  ]);
  return wink(english, ['pos']);
}

/** wink-nlp allows a process only a few instances. */
let tagger: ReturnType<typeof loadTagger> | undefined;

const commonest = (counts: Int32Array): number => counts.indexOf(Math.max(...counts));

/** Tags English sentences and keeps each word's usual tags. */
export async function learnTags(sentences: Iterable<string>): Promise<TagTable> {
  const counts = new Map<string, { within: Int32Array; atStart: Int32Array }>();
  for (const sentence of sentences) {
    tagger ??= loadTagger();
    const nlp = await tagger;
    const tokens = nlp.readDoc(sentence).tokens();
    const tags = tokens.out(nlp.its.pos);
    tokens.out().forEach((token, i) => {
      const tag = TAGS.indexOf(tags[i]);
      if (tag < 0) return;
      const word = token.toLowerCase();
      const own = counts.get(word) ?? { within: new Int32Array(TAGS.length), atStart: new Int32Array(TAGS.length) };
      counts.set(word, own);
      (i === 0 ? own.atStart : own.within)[tag]++;
    });
  }
  const table: TagTable = new Map();
  for (const [word, own] of counts) {
    const within = commonest(own.within) || commonest(own.atStart);
    const atStart = commonest(own.atStart) || within;
    if (TAGS[within] === 'PROPN' || own.within[within] + own.atStart[atStart] < LEAST_COUNT) continue;
    table.set(hashToken(tokenize(word, 'en').join('')), packTags(within, atStart));
  }
  return table;
}
