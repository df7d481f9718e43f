// Gradient boosting of small trees on binned features, with the logistic loss.
import { logit, sigmoid } from '../logistic.js';
import { type Random, shuffledOrder } from '../random.js';
import { DEPTH, type Forest, forestScore, LEAVES } from './forest.js';

const RATE = 0.025;
/** Each tree sees only these shares of the rows and of the features. */
const [ROW_SHARE, FEATURE_SHARE] = [0.6, 0.15];
/** Added to a leaf's curvature, and the least that it may have: both keep it from fitting a few rows. */
const [DAMPING, LEAST_CURVATURE] = [10, 2];
const BINS = 24;
/** The threshold of a fork that sends every row left. */
const UNREACHED = 1e9;

export interface Examples {
  rows: readonly Float32Array[];
  targets: readonly number[];
}

interface Column {
  feature: number;
  /** A value's bin is the number of cuts below it. */
  cuts: number[];
  bins: Uint8Array;
}

function binColumn(rows: readonly Float32Array[], feature: number): Column {
  const values = Float32Array.from(rows, (row) => row[feature]);
  const sorted = values.toSorted();
  // Finer at both ends, where the few lines that start a thread lie.
  const quantile = (k: number) => sorted[Math.floor(((1 - Math.cos((Math.PI * k) / BINS)) / 2) * sorted.length)];
  const cuts = [...new Set(Array.from({ length: BINS - 1 }, (_, k) => Number(quantile(k + 1).toFixed(3))))];
  const bins = new Uint8Array(values.length);
  for (const cut of cuts) for (let i = 0; i < values.length; i++) bins[i] += values[i] > cut ? 1 : 0;
  return { feature, cuts, bins };
}

/** Each row's node in the level being grown, and the first two derivatives of its loss. */
interface Growth {
  sample: Int32Array;
  nodes: Uint8Array;
  gradients: Float32Array;
  curvatures: Float32Array;
}

/** The best fork of each node of a level. Where none gains, every row goes left. */
function bestForks({ sample, nodes, gradients, curvatures }: Growth, count: number, columns: Column[]) {
  const worth = (gradient: number, curvature: number) => gradient ** 2 / (curvature + DAMPING);
  const best = Array.from({ length: count }, () => ({ gain: 0, column: columns[0], bin: BINS }));
  const sums = new Float64Array(2 * count * BINS);
  for (const column of columns) {
    const { bins, cuts } = column;
    sums.fill(0);
    for (let k = 0; k < sample.length; k++) {
      const i = sample[k];
      const at = 2 * (nodes[i] * BINS + bins[i]);
      sums[at] += gradients[i];
      sums[at + 1] += curvatures[i];
    }
    for (let node = 0, from = 0; node < count; node++, from += 2 * BINS) {
      for (let at = from + 2; at < from + 2 * BINS; at++) sums[at] += sums[at - 2];
      const [gradient, curvature] = [sums[from + 2 * BINS - 2], sums[from + 2 * BINS - 1]];
      for (let bin = 0; bin < cuts.length; bin++) {
        const [left, weight] = [sums[from + 2 * bin], sums[from + 2 * bin + 1]];
        if (Math.min(weight, curvature - weight) < LEAST_CURVATURE) continue;
        const gain = worth(left, weight) + worth(gradient - left, curvature - weight) - worth(gradient, curvature);
        if (gain > best[node].gain) best[node] = { gain, column, bin };
      }
    }
  }
  return best;
}

/** Gives the new tree's leaves, and leaves each row's own in `nodes`. */
function addTree(forest: Forest, growth: Growth, columns: Column[]): number[] {
  const { sample, nodes, gradients, curvatures } = growth;
  for (let level = 0; level < DEPTH; level++) {
    const forks = bestForks(growth, 2 ** level, columns);
    for (const { column, bin } of forks) {
      forest.features.push(column.feature);
      forest.thresholds.push(column.cuts[bin] ?? UNREACHED);
    }
    for (let i = 0; i < nodes.length; i++) {
      const { column, bin } = forks[nodes[i]];
      nodes[i] = 2 * nodes[i] + (column.bins[i] > bin ? 1 : 0);
    }
  }
  const sums = Array.from({ length: LEAVES }, () => ({ gradient: 0, curvature: DAMPING }));
  for (const i of sample) {
    sums[nodes[i]].gradient += gradients[i];
    sums[nodes[i]].curvature += curvatures[i];
  }
  const leaves = sums.map(({ gradient, curvature }) => Number(((-RATE * gradient) / curvature).toFixed(4)));
  forest.leaves.push(...leaves);
  return leaves;
}

/** Grows a forest, or adds trees to an `earlier` one. */
export function boost({ rows, targets }: Examples, trees: number, random: Random, earlier?: Forest): Forest {
  const bias = logit(targets.reduce((sum, target) => sum + target, 0) / (targets.length + 1));
  const forest: Forest = structuredClone(earlier) ?? { bias, features: [], thresholds: [], leaves: [] };
  if (rows.length === 0) return forest;
  const columns = Array.from(rows[0], (_, feature) => binColumn(rows, feature));
  const pick = (count: number, share: number) => shuffledOrder(count, random).slice(0, Math.ceil(count * share));
  const scores = Float32Array.from(rows, (row) => forestScore(forest, row));
  const [gradients, curvatures] = [new Float32Array(rows.length), new Float32Array(rows.length)];
  for (let tree = 0; tree < trees; tree++) {
    const sample = pick(rows.length, ROW_SHARE).sort();
    for (const i of sample) {
      const probability = sigmoid(scores[i]);
      gradients[i] = probability - targets[i];
      curvatures[i] = probability * (1 - probability);
    }
    const nodes = new Uint8Array(rows.length);
    const some = Array.from(pick(columns.length, FEATURE_SHARE), (feature) => columns[feature]);
    const leaves = addTree(forest, { sample, nodes, gradients, curvatures }, some);
    for (let i = 0; i < rows.length; i++) scores[i] += leaves[nodes[i]];
  }
  return forest;
}
