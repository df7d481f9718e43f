// How far to trust a diarization, learnt from the file itself: a good one changes voice where the text says so.
import type { Heard } from '../../corpora/diarization/segment.js';
import type { Sentence } from '../../corpora/document.js';
import type { Evidence } from '../combiner.js';
import { logit, sigmoid } from '../logistic.js';

/** One account of how the diarization errs. */
interface Errors {
  /** The share of new turns that keep the voice. */
  missed: number;
  /** The share of continued turns that change voice. */
  invented: number;
  logPrior: number;
}

/** One account of how the classifier errs: the true log-odds are `scale` times its own, plus `bias`. */
interface Calibration {
  scale: number;
  bias: number;
  logPrior: number;
}

/** Boundaries that look alike to every account. */
interface Group {
  logOdds: number;
  changes: boolean;
  clarity: number;
  boundaries: number[];
}

const ERROR_RATES = [0.005, 0.02, 0.05, 0.1, 0.15, 0.2, 0.27, 0.35, 0.43, 0.5, 0.57, 0.65, 0.72, 0.8, 0.88, 0.95];
/** How far the log-odds of the two kinds of error are expected to lie apart. */
const ERROR_SPREAD = 1.5;
/** Small error rates are believed the sooner: the prior falls with this power of their sum. */
const OPTIMISM = 1.3;
const SCALES = { values: [0.5, 0.75, 1, 1.3], spread: 0.2 };
const BIASES = { values: [-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.2], spread: 0.4 };
/** However sure the classifier is, it is wrong this often. */
const LAPSE = 0.05;
/** What a rule's 0 or 1 is worth: the paper's baseline is right two times in three. */
const RULE_LOG_ODDS = 0.75;

const logNormal = (deviation: number, spread: number): number => -((deviation / spread) ** 2) / 2;

const ERRORS: Errors[] = ERROR_RATES.flatMap((missed) =>
  ERROR_RATES.filter((invented) => missed + invented <= 1).map((invented) => ({
    missed,
    invented,
    logPrior: logNormal(logit(missed) - logit(invented), ERROR_SPREAD) - OPTIMISM * Math.log(missed + invented),
  })),
);

const CALIBRATIONS: Calibration[] = SCALES.values.flatMap((scale) =>
  BIASES.values.map((bias) => ({
    scale,
    bias,
    logPrior: logNormal(scale - 1, SCALES.spread) + logNormal(bias, BIASES.spread),
  })),
);

export interface DiarizationEvidence extends Evidence {
  /** The share of new turns that change voice, less that of continued turns: 1 if flawless, 0 if unrelated. */
  reliability: number;
}

/** Weighs the changes of voice against `probabilities`, averaging over all accounts by how well they explain both. */
export function diarizationEvidence(
  sentences: readonly Sentence[],
  heard: readonly (Heard | null)[],
  probabilities: Float32Array,
): DiarizationEvidence {
  // Even a useless diarizer changes voice between cues and not inside them, so each place has its own error rates.
  const places = [true, false].map((startsCue) =>
    groupBoundaries(heard, probabilities, (i) => sentences[i].startsCue === startsCue),
  );
  const fits = CALIBRATIONS.map((calibration) => places.map((groups) => fitErrors(groups, calibration)));
  const { shares } = normalise(
    fits.map((fit, c) => fit.reduce((sum, { logTotal }) => sum + logTotal, CALIBRATIONS[c].logPrior)),
  );
  /** The mean of a figure over all accounts of one place. */
  const expected = (place: number, figure: (errors: Errors, calibration: Calibration) => number): number => {
    let sum = 0;
    CALIBRATIONS.forEach((calibration, c) => {
      ERRORS.forEach((errors, e) => {
        const belief = shares[c] * fits[c][place].shares[e];
        if (belief > 1e-7) sum += belief * figure(errors, calibration);
      });
    });
    return sum;
  };

  const votes = new Float32Array(heard.length).fill(Number.NaN);
  const shifts = new Float32Array(heard.length);
  let [reliability, count] = [0, 0];
  places.forEach((groups, place) => {
    const own = expected(place, ({ missed, invented }) => 1 - missed - invented);
    for (const group of groups) {
      const probability = expected(place, (errors, calibration) => {
        const isNew = calibrated(group, calibration);
        return (isNew * likelihood(group, 1 - errors.missed)) / explanation(group, isNew, errors);
      });
      for (const i of group.boundaries) {
        votes[i] = Number(group.changes);
        shifts[i] = logit(probability) - (isRule(probabilities[i]) ? logit(probabilities[i]) : group.logOdds);
        reliability += (own - reliability) / ++count;
      }
    }
  });
  return { votes, shifts, reliability };
}

const isRule = (probability: number): boolean => probability === 0 || probability === 1;
const roundTo = (step: number, value: number): number => step * Math.round(value / step);

function groupBoundaries(
  heard: readonly (Heard | null)[],
  probabilities: Float32Array,
  isWanted: (boundary: number) => boolean,
): Group[] {
  const groups = new Map<string, Group>();
  heard.forEach((voice, i) => {
    const before = heard[i - 1];
    if (!voice || !before || !isWanted(i)) return;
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

const calibrated = ({ logOdds }: Group, { scale, bias }: Calibration): number =>
  LAPSE + (1 - 2 * LAPSE) * sigmoid(scale * logOdds + bias);

/** The probability of what was heard, where the voice changes at `rate`. An unclear voice is the toss of a coin. */
const likelihood = ({ changes, clarity }: Group, rate: number): number =>
  clarity * (changes ? rate : 1 - rate) + (1 - clarity) / 2;

/** The probability of what was heard, where a new turn has the probability `isNew`. */
const explanation = (group: Group, isNew: number, { missed, invented }: Errors): number =>
  likelihood(group, isNew * (1 - missed) + (1 - isNew) * invented);

/** The belief in each of `ERRORS`, and how well they explain the groups together. */
function fitErrors(groups: readonly Group[], calibration: Calibration): Beliefs {
  const isNew = groups.map((group) => calibrated(group, calibration));
  return normalise(
    ERRORS.map((errors) =>
      groups.reduce(
        (sum, group, g) => sum + group.boundaries.length * Math.log(explanation(group, isNew[g], errors)),
        errors.logPrior,
      ),
    ),
  );
}

interface Beliefs {
  shares: number[];
  logTotal: number;
}

function normalise(logs: readonly number[]): Beliefs {
  const best = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - best));
  const total = weights.reduce((sum, weight) => sum + weight);
  return { shares: weights.map((weight) => weight / total), logTotal: best + Math.log(total) };
}
