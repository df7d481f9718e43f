import { logit, sigmoid } from './logistic.js';

/** What one further source, a sibling subtitle or a diarization, says of each sentence's boundary. */
export interface Evidence {
  /** Its own probability of a new turn, for the paper's weighted sum. NaN where it has nothing to say. */
  votes: Float32Array;
  /** How far it moves the classifier's log-odds, as far as it can be trusted. 0 where it has nothing to say. */
  shifts: Float32Array;
}

/** `fitted` adds up the shifts; `paper` is the weighted sum of sections 3.3 and 3.4. */
export type Combination = 'fitted' | 'paper';

const PAPER_WEIGHT = 0.5;

/** Weighs the classifier's probabilities with all further evidence. */
export function combine(own: Float32Array, evidence: readonly Evidence[], how: Combination = 'fitted'): Float32Array {
  if (evidence.length === 0) return own;
  return own.map((probability, i) => {
    if (how === 'fitted') {
      const shift = evidence.reduce((sum, { shifts }) => sum + shifts[i], 0);
      return shift === 0 ? probability : sigmoid(logit(probability) + shift);
    }
    const votes = evidence.map(({ votes }) => votes[i]).filter((vote) => !Number.isNaN(vote));
    return votes.reduce((sum, vote) => sum + PAPER_WEIGHT * vote, probability) / (1 + PAPER_WEIGHT * votes.length);
  });
}
