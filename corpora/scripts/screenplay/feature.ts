/** A rare value says little. */
const SMOOTHING = 3;
/** No one value rules a class out. */
const LEAST_RATIO = 0.01;

/** A categorical feature of naive Bayes, over a fixed list of observations whose classes change. */
export class Feature {
  private readonly ids: number[];
  /** For each value, its count in each class and then in all. */
  private readonly counts: Int32Array;
  private readonly shares: Float64Array;
  private labels: ArrayLike<number> = [];

  constructor(
    values: readonly (string | number)[],
    private readonly classes: number,
  ) {
    const known = new Map<string | number, number>();
    this.ids = values.map((value) => {
      if (!known.has(value)) known.set(value, known.size * (classes + 1));
      return known.get(value) as number;
    });
    this.counts = new Int32Array(known.size * (classes + 1));
    this.shares = new Float64Array(classes);
  }

  learn(labels: ArrayLike<number>): void {
    const { ids, counts, classes, shares } = this;
    const each = 1 / (ids.length + classes);
    this.labels = labels;
    counts.fill(0);
    shares.fill(each);
    ids.forEach((id, i) => {
      counts[id + labels[i]]++;
      counts[id + classes]++;
      shares[labels[i]] += each;
    });
  }

  /** The log of how much likelier an observation's value is in a class than overall. It does not vote for itself. */
  score(observation: number, label: number): number {
    const id = this.ids[observation];
    const inClass = this.counts[id + label] - (this.labels[observation] === label ? 1 : 0);
    const inAll = this.counts[id + this.classes] - 1;
    return Math.log((inClass / this.shares[label] + SMOOTHING) / (inAll + SMOOTHING) + LEAST_RATIO);
  }
}
