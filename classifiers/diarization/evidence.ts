// How far to trust a diarization, learnt from the file itself: a good one changes voice where the text says so.
import type { Heard } from '../../corpora/diarization/segment.js';
import type { Evidence } from '../combiner.js';
import { logit, sigmoid } from '../logistic.js';

/** One account of the file: how the diarization errs on it, and how the classifier does. */
interface Hypothesis {
  /** The share of new turns that keep the voice. */
  missed: number;
  /** The share of continued turns that change voice. */
  invented: number;
  /** The true log-odds are `scale` times the classifier's, plus `bias`. */
  scale: number;
  bias: number;
  logPrior: number;
}

/** Boundaries that look alike to every hypothesis. */
interface Group {
  logOdds: number;
  changes: boolean;
  clarity: number;
  boundaries: number[];
}

const ERROR_RATES = [0.005, 0.02, 0.05, 0.1, 0.15, 0.2, 0.27, 0.35, 0.43, 0.5, 0.57, 0.65, 0.8, 0.95];
/** How far the log-odds of the two kinds of error are expected to lie apart. */
const ERROR_SPREAD = 1.2;
const SCALES = { values: [0.5, 0.75, 1, 1.3], spread: 0.2 };
const BIASES = { values: [-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.2], spread: 0.4 };
/** What a rule's 0 or 1 is worth: the paper's baseline is right two times in three. */
const RULE_LOG_ODDS = 0.75;

const logNormal = (deviation: number, spread: number): number => -((deviation / spread) ** 2) / 2;

const HYPOTHESES: Hypothesis[] = ERROR_RATES.flatMap((missed) =>
  ERROR_RATES.filter((invented) => missed + invented <= 1).flatMap((invented) =>
    SCALES.values.flatMap((scale) =>
      BIASES.values.map((bias) => ({
        missed,
        invented,
        scale,
        bias,
        logPrior:
          logNormal(logit(missed) - logit(invented), ERROR_SPREAD) +
          logNormal(scale - 1, SCALES.spread) +
          logNormal(bias, BIASES.spread),
      })),
    ),
  ),
);

export interface DiarizationEvidence extends Evidence {
  /** The share of new turns that change voice, less that of continued turns: 1 if flawless, 0 if unrelated. */
  reliability: number;
}

/** Weighs the changes of voice against `probabilities`, averaging over all hypotheses by how well they explain both. */
export function diarizationEvidence(
  heard: readonly (Heard | null)[],
  probabilities: Float32Array,
): DiarizationEvidence {
  const groups = groupBoundaries(heard, probabilities);
  const beliefs = posterior(groups);
  const votes = new Float32Array(heard.length).fill(Number.NaN);
  const shifts = new Float32Array(heard.length);
  for (const group of groups) {
    let probability = 0;
    HYPOTHESES.forEach((hypothesis, h) => {
      const [asNew, asSame] = explanations(group, hypothesis);
      probability += (beliefs[h] * asNew) / (asNew + asSame);
    });
    for (const i of group.boundaries) {
      votes[i] = Number(group.changes);
      shifts[i] = logit(probability) - (isRule(probabilities[i]) ? logit(probabilities[i]) : group.logOdds);
    }
  }
  const reliability = HYPOTHESES.reduce(
    (sum, { missed, invented }, h) => sum + beliefs[h] * (1 - missed - invented),
    0,
  );
  return { votes, shifts, reliability };
}

const isRule = (probability: number): boolean => probability === 0 || probability === 1;
const roundTo = (step: number, value: number): number => step * Math.round(value / step);

function groupBoundaries(heard: readonly (Heard | null)[], probabilities: Float32Array): Group[] {
  const groups = new Map<string, Group>();
  heard.forEach((voice, i) => {
    const before = heard[i - 1];
    if (!voice || !before) return;
    const probability = probabilities[i];
    const logOdds = isRule(probability) ? RULE_LOG_ODDS * (2 * probability - 1) : roundTo(0.4, logit(probability));
    const changes = voice.cluster !== before.cluster;
    const clarity = roundTo(1 / 3, Math.min(1, 0.3 + 1.5 * Math.min(voice.clarity, before.clarity)));
    const key = `${logOdds} ${changes} ${clarity}`;
    const group = groups.get(key) ?? { logOdds, changes, clarity, boundaries: [] };
    group.boundaries.push(i);
    groups.set(key, group);
  });
  return [...groups.values()];
}

/** The probability of what was heard together with a new turn, and together with the same turn. */
function explanations({ logOdds, changes, clarity }: Group, hypothesis: Hypothesis): [number, number] {
  const isNew = sigmoid(hypothesis.scale * logOdds + hypothesis.bias);
  // An unclear voice is as good as the toss of a coin.
  const observed = (change: number): number => clarity * (changes ? change : 1 - change) + (1 - clarity) / 2;
  return [isNew * observed(1 - hypothesis.missed), (1 - isNew) * observed(hypothesis.invented)];
}

function posterior(groups: readonly Group[]): number[] {
  const logs = HYPOTHESES.map((hypothesis) =>
    groups.reduce((sum, group) => {
      const [asNew, asSame] = explanations(group, hypothesis);
      return sum + group.boundaries.length * Math.log(asNew + asSame);
    }, hypothesis.logPrior),
  );
  const best = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - best));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
