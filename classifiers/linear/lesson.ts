import type { LabelledDocument } from '../../corpora/labelled.js';

export interface Lesson {
  document: LabelledDocument;
  /** For each sentence, the probability of a new turn that training aims at. NaN where nothing is known. */
  targets: Float32Array;
}

/** An array will do, and so will anything that fetches lessons as they are wanted. */
export interface Lessons {
  readonly length: number;
  at(index: number): Lesson | undefined;
}

/** Where there is a label too, how much a teacher's answer counts. */
const TEACHER_SHARE = 0.7;
/** Longer than any film. A whole series in one document is cut up, so that its parts mix with other lessons. */
const LONGEST = 5000;

/** The lessons in a document, from its labels and any teacher's `answers`. */
export function* toLessons(document: LabelledDocument, answers?: Float32Array): Generator<Lesson> {
  const targets = Float32Array.from(document.newTurn, (label, i) => {
    if (!answers) return Number(label ?? Number.NaN);
    return label === null ? answers[i] : TEACHER_SHARE * answers[i] + (1 - TEACHER_SHARE) * Number(label);
  });
  const length = Math.ceil(targets.length / Math.ceil(targets.length / LONGEST));
  for (let from = 0; from < targets.length; from += length)
    yield { document: partOf(document, from, from + length), targets: targets.slice(from, from + length) };
}

const partOf = (document: LabelledDocument, from: number, to: number): LabelledDocument => ({
  ...document,
  sentences: document.sentences.slice(from, to),
  speakers: document.speakers.slice(from, to),
  newTurn: document.newTurn.slice(from, to),
  asides: document.asides
    .filter(({ before }) => before >= from && before < to)
    .map((aside) => ({ ...aside, before: aside.before - from })),
});
