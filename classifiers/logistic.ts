export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

const NEARLY_CERTAIN = 1 - 1e-4;

/** Log-odds, kept finite for the 0 and 1 that rules give. */
export function logit(probability: number): number {
  const bounded = Math.min(NEARLY_CERTAIN, Math.max(1 - NEARLY_CERTAIN, probability));
  return Math.log(bounded / (1 - bounded));
}
