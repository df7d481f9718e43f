// The arithmetic that every folder needs.

export const sumOf = <T>(items: readonly T[], measure: (item: T) => number): number =>
  items.reduce((total, item) => total + measure(item), 0);

/** The values that the given shares of `values` stay under; 0 if there are none. */
export function quantiles(values: ArrayLike<number>, ...shares: number[]): number[] {
  const sorted = new Float64Array(values).sort();
  return shares.map((share) => sorted[Math.floor(share * (sorted.length - 1))] ?? 0);
}

export const quantile = (values: ArrayLike<number>, share: number): number => quantiles(values, share)[0];

/** As times and probabilities are written. */
export const toThousandths = (value: number): number => Math.round(value * 1000) / 1000;
