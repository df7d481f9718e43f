// Fits how siblings are weighed, on labelled titles that have several subtitles.
import { type Example, trainDenseNetwork } from '../../classifiers/dense-network.js';
import { type Degradation, degrade } from '../../classifiers/linear/augment.js';
import { logit, sigmoid } from '../../classifiers/logistic.js';
import type { LabelledDocument } from '../../corpora/labelled.js';
import { sumOf } from '../../corpora/numbers.js';
import { loadClassifier, type ModelChoice } from '../models.js';
import { amongSeveral, loneShifts } from './index.js';
import { alignSibling } from './open.js';
import { echoSignals, type Predicted, type Signals, siblingSignals, type Witness } from './signals.js';
import type { SiblingWeights } from './weights.js';

const CROWDINGS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];

/** Users bring poorer files than the training titles have, and uploads that repeat each other. Each title adds one. */
const STRAINS = ['echo', 'noDashes', 'noPunctuation', 'noDashes'] as const;

const degraded = (document: LabelledDocument, how: Degradation) => ({ ...document, ...degrade(document, how) });

interface Subject extends Predicted {
  speech: LabelledDocument;
}

/** Each of `titles` holds the subtitles of one film, which `model` must not have learnt from. */
export async function fitSiblingWeights(titles: LabelledDocument[][], model: ModelChoice): Promise<SiblingWeights> {
  const predict = async (speech: LabelledDocument): Promise<Subject> => ({
    speech,
    probabilities: await (await loadClassifier(model, speech.lang)).predict(speech),
  });
  const examples: Example[] = [];
  const crowded: [Subject, Witness[]][] = [];
  for (const [n, documents] of titles.entries()) {
    const real: Subject[] = [];
    // OPUS XML keeps no line breaks.
    for (const document of documents)
      real.push(await predict(n % 5 === 0 ? degraded(document, 'noLineBreaks') : document));
    const picked = real[Math.floor(n / STRAINS.length) % real.length];
    const strain = STRAINS[n % STRAINS.length];
    if (strain === 'echo') examples.push(...examplesOf(picked, echoSignals(picked)));
    const subjects = strain === 'echo' ? real : [...real, await predict(degraded(picked.speech, strain))];
    for (const own of subjects) {
      const witnesses = subjects.flatMap((other) => {
        const aligned = other !== own && alignSibling(own.speech, other.speech);
        return aligned ? { ...aligned, probabilities: other.probabilities } : [];
      });
      for (const witness of witnesses) examples.push(...examplesOf(own, siblingSignals(own, witness)));
      const ofReal = witnesses.filter((witness) => real.some(({ speech }) => speech === witness.speech));
      if (real.includes(own) && ofReal.length > 1) crowded.push([own, ofReal]);
    }
  }
  const network = trainDenseNetwork(examples);
  const trials = crowded.map(([own, witnesses]) => ({ own, shifts: loneShifts(own, witnesses, network) }));
  const losses = CROWDINGS.map((crowding) =>
    sumOf(trials, ({ own, shifts }) => logLoss(own, amongSeveral(shifts, crowding))),
  );
  // With nothing to go by, the mean is the safe choice.
  return { network, crowding: CROWDINGS[losses.lastIndexOf(Math.min(...losses))] };
}

const examplesOf = ({ speech, probabilities }: Subject, signals: Signals): Example[] =>
  speech.newTurn.flatMap((label, i) => {
    const inputs = signals[i];
    return inputs && label !== null ? { inputs: Float32Array.from(inputs), prior: logit(probabilities[i]), label } : [];
  });

function logLoss({ speech, probabilities }: Subject, shifts: readonly Float32Array[]): number {
  return speech.newTurn.reduce((loss: number, label, i) => {
    if (label === null) return loss;
    const odds = shifts.reduce((sum, sibling) => sum + sibling[i], logit(probabilities[i]));
    return loss - Math.log(sigmoid(label ? odds : -odds));
  }, 0);
}
