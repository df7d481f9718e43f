// Other subtitles of the same film as evidence of turns: sections 3.2 and 3.3 of Lison & Meena.
import { counterparts } from '../../align/counterparts.js';
import { countLinks } from '../../align/sibling-counts.js';
import type { SiblingCounts } from '../../classifiers/classifier.js';
import type { Evidence } from '../../classifiers/combiner.js';
import { correction } from '../../classifiers/dense-network.js';
import { markedBoundaries } from '../../classifiers/file-marks.js';
import type { Speech } from '../../corpora/document.js';
import { loadClassifier, type ModelChoice } from '../models.js';
import type { Reporting } from '../reporting.js';
import { type AlignedSibling, openSiblings, type Sibling } from './open.js';
import { type Predicted, siblingSignals } from './signals.js';
import { loadSiblingWeights, type SiblingWeights } from './weights.js';

export interface Consultation {
  /** For the classifier's alignment features. */
  counts: SiblingCounts;
  /** What each sibling adds to the probabilities that the named classifier gave. */
  weigh(probabilities: Float32Array, classifier: string): Promise<Evidence[]>;
}

/** The log-odds that a sibling's own names or `>>` are right of our boundary. */
const MARK_SHIFT = 4;

/** Reads, aligns and segments the siblings. Null if none fits, so that nothing changes. */
export async function consultSiblings(
  speech: Speech,
  siblings: readonly Sibling[],
  options: Reporting & { model?: ModelChoice },
): Promise<Consultation | null> {
  const predicted: (AlignedSibling & Predicted)[] = [];
  for (const sibling of await openSiblings(speech, siblings, options)) {
    const classifier = await loadClassifier(options.model, sibling.speech.lang);
    predicted.push({ ...sibling, probabilities: await classifier.predict(sibling.speech) });
  }
  if (predicted.length === 0) return null;
  return {
    counts: countLinks(
      speech.sentences.length,
      predicted.map(({ links }) => links),
    ),
    async weigh(probabilities, classifier) {
      const weights = await loadSiblingWeights(classifier);
      const signals = predicted.map((sibling) => siblingSignals({ speech, probabilities }, sibling));
      const shifts = fittedShifts(signals, weights);
      return predicted.map((sibling, n) => withVotes(shifts[n], sibling));
    },
  };
}

/** Each sibling's shifts. Siblings partly repeat each other, so each counts for less where there are several. */
export function fittedShifts(
  signals: readonly (number[] | null)[][],
  { network, crowding }: SiblingWeights,
): Float32Array[] {
  const shares = signals[0].map((_, i) => signals.filter((sibling) => sibling[i]).length ** -crowding);
  return signals.map((sibling) =>
    Float32Array.from(sibling, (inputs, i) => (inputs ? shares[i] * correction(network, inputs) : 0)),
  );
}

/** A sibling votes where our two sentences are aligned with two consecutive ones of its own. */
function withVotes(shifts: Float32Array, { speech, links, probabilities }: AlignedSibling & Predicted): Evidence {
  const marked = markedBoundaries(speech);
  const votes = new Float32Array(shifts.length).fill(Number.NaN);
  counterparts(links, shifts.length).forEach((counterpart, i) => {
    if (!counterpart || counterpart.before.bEnd !== counterpart.after.b) return;
    const { before, after } = counterpart;
    const mark = marked[after.b];
    votes[i] = Number(mark ?? probabilities[after.b]);
    if (mark !== null && Math.max(before.score, after.score) > 0) shifts[i] = mark ? MARK_SHIFT : -MARK_SHIFT;
  });
  return { votes, shifts };
}
