// What training takes from a sample of the corpus before it learns: the words' tags, and which words are frequent.
import type { LabelledDocument } from '../../corpora/labelled.js';
import type { Extractor } from '../../features/extractor.js';
import type { TagTable } from '../../features/text/tags.js';
import { type Random, shuffledOrder } from '../random.js';
import type { Lessons } from './lesson.js';
import { countPhrases } from './network-inputs.js';
import { learnTags } from './tagger.js';
import { VOCABULARY_SIZE, Vocabulary } from './vocabulary.js';

const TAGGED_SENTENCES = 150_000;
const COUNTED_SENTENCES = 500_000;
const LEAST_COUNT = 3;

function* sample(
  lessons: Lessons,
  wanted: (lang: string) => boolean,
  sentences: number,
  random: Random,
): Generator<LabelledDocument> {
  let count = 0;
  for (const index of shuffledOrder(lessons.length, random)) {
    const document = lessons.at(index)?.document;
    if (!document || !wanted(document.lang)) continue;
    yield document;
    count += document.sentences.length;
    if (count >= sentences) return;
  }
}

export function surveyTags(lessons: Lessons, random: Random): Promise<TagTable> {
  function* texts(): Generator<string> {
    for (const { sentences } of sample(lessons, (lang) => lang === 'en', TAGGED_SENTENCES, random))
      for (const { text } of sentences) yield text;
  }
  return learnTags(texts());
}

export function surveyVocabulary(
  lessons: Lessons,
  wanted: (lang: string) => boolean,
  extractor: Extractor,
  random: Random,
): Vocabulary {
  const counts = new Map<number, number>();
  for (const document of sample(lessons, wanted, COUNTED_SENTENCES, random))
    countPhrases(extractor.extract(document, document.lang), counts);
  for (const [hash, count] of counts) if (count < LEAST_COUNT) counts.delete(hash);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, VOCABULARY_SIZE);
  return new Vocabulary(Int32Array.from(commonest, ([hash]) => hash));
}
