// What `evaluate` gives and `eval --json` prints. Every figure is a share from 0 to 1.

/** The rows of Lison & Meena's Table 2. */
export type Approach = 'baseline' | 'classifier' | 'multilingual' | 'diarization' | 'classifier+diarization';

/** A 95% confidence interval. */
export type Range = [low: number, high: number];

export interface ClassScores {
  precision: number;
  recall: number;
  f1: number;
}

/** A paired bootstrap test of one approach against another, on the same pairs. */
export interface Comparison {
  gain: number;
  interval: Range;
  /** How likely a gain this large is by chance (one-sided). */
  p: number;
}

export interface Row {
  approach: Approach;
  /** Fewer than the set's where only some documents have a sibling or a diarization. */
  pairs: number;
  same: ClassScores;
  new: ClassScores;
  accuracy: number;
  interval: Range;
  /** The classifier is tested against the baseline, and the rows after it against the classifier. */
  versus: (Comparison & { approach: Approach }) | null;
}

export interface Calibration {
  /** Expected calibration error: the mean distance between `predicted` and `observed` over the bins' pairs. */
  error: number;
  /** By tenths of the probability of a new turn. Empty bins are left out. */
  bins: { pairs: number; predicted: number; observed: number }[];
  /** The share of pairs that each `--min-confidence` keeps, and their accuracy. */
  kept: { minConfidence: number; share: number; accuracy: number }[];
  /** The same curve at every twentieth of the pairs, surest first. */
  surest: { minConfidence: number; share: number; accuracy: number }[];
}

export interface Ablation {
  /** Of a linear model trained afresh with every family. */
  accuracy: number;
  /** Each trained without one family, and tested against the whole model. */
  without: (Comparison & { family: string; accuracy: number })[];
}

/** The results on one corpus in one language. */
export interface SetResult {
  name: string;
  lang: string;
  /** The model that ran, such as `linear-fr`. */
  model: string;
  titles: number;
  pairs: number;
  /** Labelled pairs whose text was not found in the subtitle. They count as wrong. */
  lost: number;
  /** What the bootstrap drew: whole titles, or runs of pairs where titles are too few. */
  resampled: 'titles' | 'passages';
  rows: Row[];
  /** Of the classifier alone. */
  calibration: Calibration;
  ablation: Ablation | null;
}

export interface Evaluation {
  version: 1;
  /** True for the bundled samples, whose figures show the layout and measure nothing. */
  demonstration: boolean;
  sets: SetResult[];
}
