// Fits how siblings are weighed, on the titles of a labelled corpus that have several subtitles.
import { countLinks } from '../../align/sibling-counts.js';
import { type Example, trainDenseNetwork } from '../../classifiers/dense-network.js';
import { logit, sigmoid } from '../../classifiers/logistic.js';
import type { LabelledDocument } from '../../corpora/labelled.js';
import { loadClassifier, type ModelChoice } from '../models.js';
import { fittedShifts } from './index.js';
import { alignSibling } from './open.js';
import { siblingSignals } from './signals.js';
import { isEncoder, type SiblingWeights } from './weights.js';

const CROWDINGS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];

/** A subtitle's labels, its log-odds, and what each of some siblings shows. */
interface Trial {
  labels: (boolean | null)[];
  priors: Float32Array;
  signals: (number[] | null)[][];
}

/** `titles` are lists of subtitles of one film each, which `model` must not have learnt from. */
export async function fitSiblingWeights(
  titles: Iterable<LabelledDocument[]>,
  model: ModelChoice,
): Promise<SiblingWeights> {
  const examples: Example[] = [];
  const crowded: Trial[] = [];
  for (const documents of titles) {
    for await (const trial of trialsOf(documents, model)) {
      if (trial.signals.length > 1) crowded.push(trial);
      else
        trial.signals[0].forEach((inputs, i) => {
          const label = trial.labels[i];
          if (inputs && label !== null)
            examples.push({ inputs: Float32Array.from(inputs), prior: trial.priors[i], label });
        });
    }
  }
  const network = trainDenseNetwork(examples);
  const losses = CROWDINGS.map((crowding) =>
    crowded.reduce((sum, trial) => sum + logLoss(trial, { network, crowding }), 0),
  );
  // With nothing to go by, the mean is the safe choice.
  return { network, crowding: CROWDINGS[losses.lastIndexOf(Math.min(...losses))] };
}

/** Each subtitle with each of the others alone, and with all of them. */
async function* trialsOf(documents: readonly LabelledDocument[], model?: ModelChoice): AsyncGenerator<Trial> {
  const alone = new Map<LabelledDocument, Float32Array>();
  for (const document of documents)
    alone.set(document, await (await loadClassifier(model, document.lang)).predict(document));
  for (const [speech, ownAlone] of alone) {
    const classifier = await loadClassifier(model, speech.lang);
    const siblings = [...alone].flatMap(([other, probabilities]) => {
      const aligned = other !== speech && alignSibling(speech, other);
      return aligned ? { ...aligned, probabilities } : [];
    });
    for (const group of [...siblings.map((sibling) => [sibling]), ...(siblings.length > 1 ? [siblings] : [])]) {
      const counts = countLinks(
        speech.sentences.length,
        group.map(({ links }) => links),
      );
      // The encoder has no alignment features, and is too slow to run again for nothing.
      const probabilities = isEncoder(classifier.name) ? ownAlone : await classifier.predict(speech, counts);
      const signals = group.map((sibling) => siblingSignals({ speech, probabilities }, sibling));
      yield { labels: speech.newTurn, priors: probabilities.map(logit), signals };
    }
  }
}

function logLoss({ labels, priors, signals }: Trial, weights: SiblingWeights): number {
  const shifts = fittedShifts(signals, weights);
  return labels.reduce((loss: number, label, i) => {
    if (label === null) return loss;
    const odds = shifts.reduce((sum, sibling) => sum + sibling[i], priors[i]);
    return loss - Math.log(sigmoid(label ? odds : -odds));
  }, 0);
}
