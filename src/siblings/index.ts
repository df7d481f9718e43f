// Other subtitles of the same film as evidence of turns: sections 3.2 and 3.3 of Lison & Meena.
import { counterparts } from '../../align/counterparts.js';
import { countLinks } from '../../align/sibling-counts.js';
import type { SiblingCounts } from '../../classifiers/classifier.js';
import type { Combination, Evidence } from '../../classifiers/combiner.js';
import { correction, type DenseNetwork } from '../../classifiers/dense-network.js';
import { markedBoundaries } from '../../classifiers/file-marks.js';
import type { Speech } from '../../corpora/document.js';
import { loadClassifier, type ModelChoice } from '../models.js';
import type { Reporting } from '../reporting.js';
import { openSiblings, type Sibling } from './open.js';
import { echoSignals, type Predicted, siblingSignals, type Witness } from './signals.js';
import { loadSiblingWeights } from './weights.js';

export interface Consultation {
  /** For the classifier's alignment features. The fitted combination reads the links itself, and gives none. */
  counts?: SiblingCounts;
  /** What each sibling adds to the probabilities that the classifier gave. */
  weigh(probabilities: Float32Array): Promise<Evidence[]>;
}

/** The log-odds that a sibling's own names or `>>` are right of our boundary. */
const MARK_SHIFT = 4;

/** Reads, aligns and segments the siblings. Null if none fits, so that nothing changes. */
export async function consultSiblings(
  speech: Speech,
  siblings: readonly Sibling[],
  options: Reporting & { model?: ModelChoice; combine?: Combination },
): Promise<Consultation | null> {
  const witnesses: Witness[] = [];
  for (const sibling of await openSiblings(speech, siblings, options)) {
    const classifier = await loadClassifier(options.model, sibling.speech.lang);
    witnesses.push({ ...sibling, probabilities: await classifier.predict(sibling.speech) });
  }
  if (witnesses.length === 0) return null;
  const alignments = witnesses.map(({ links }) => links);
  return {
    counts: options.combine === 'paper' ? countLinks(speech.sentences.length, alignments) : undefined,
    async weigh(probabilities) {
      const { network, crowding } = await loadSiblingWeights();
      const shifts = amongSeveral(loneShifts({ speech, probabilities }, witnesses, network), crowding);
      return witnesses.map((witness, n) => withVotes(shifts[n], witness));
    },
  };
}

/**
 * How far each sibling alone would move the log-odds. What the network makes of a mere echo is taken off:
 * that is its correction of the classifier, which holds for the training shows and for few others.
 */
export function loneShifts(own: Predicted, witnesses: readonly Witness[], network: DenseNetwork): Float32Array[] {
  const ofEcho = echoSignals(own).map((inputs) => (inputs ? correction(network, inputs) : 0));
  return witnesses.map((witness) =>
    Float32Array.from(siblingSignals(own, witness), (inputs, i) =>
      inputs ? correction(network, inputs) - ofEcho[i] : 0,
    ),
  );
}

/** Siblings partly repeat each other, so each counts for less where there are several. */
export function amongSeveral(shifts: readonly Float32Array[], crowding: number): Float32Array[] {
  const shares = shifts[0].map((_, i) => (shifts.filter((sibling) => sibling[i] !== 0).length || 1) ** -crowding);
  return shifts.map((sibling) => sibling.map((shift, i) => shares[i] * shift));
}

/** A sibling votes where our two sentences are aligned with two consecutive ones of its own. */
function withVotes(shifts: Float32Array, { speech, links, probabilities }: Witness): Evidence {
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
