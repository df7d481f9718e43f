import { type Kernels, kernelsFor } from './kernels.js';

export interface Shape {
  /** How many inputs a sentence has, and the most of them that are not zero at once. */
  inputs: number;
  mostActive: number;
  /** How many sentences before and after its own a unit sees. */
  before: number;
  after: number;
  width: number;
}

/** The most sentences that a layer holds at once. */
export const CAPACITY = 128;

const rowsOf = ({ inputs, before, after }: Shape): number => inputs * (before + 1 + after);

/** A convolution over a stretch of sentences, each of which gives a list of the inputs that are not zero. */
export class Layer {
  readonly weights: Float32Array;
  /** For each row of weights, the sum of its squared gradients. */
  readonly squares: Float32Array;
  /** Sentence `i` has the inputs from `starts[i]` up to `starts[i + 1]`. */
  readonly starts = new Int32Array(CAPACITY + 1);
  readonly rows: Int32Array;
  readonly values: Float32Array;
  /** The loss's gradient at each of `values`. */
  readonly slopes: Float32Array;
  /** For one sentence: the units' sums after `sum`, and the gradient at them before `learn`. */
  readonly units: Float32Array;
  private readonly kernels: Kernels;

  static size = (shape: Shape): number => rowsOf(shape) * shape.width;

  static bytes = (shape: Shape): number =>
    64 * Math.ceil(((rowsOf(shape) + 1) * (shape.width + 1) + 3 * CAPACITY * shape.mostActive) / 16);

  constructor(
    readonly shape: Shape,
    memory: WebAssembly.Memory,
    address: number,
  ) {
    let free = address;
    const floats = (length: number): Float32Array => {
      free += 4 * length;
      return new Float32Array(memory.buffer, free - 4 * length, length);
    };
    const listed = CAPACITY * shape.mostActive;
    this.weights = floats(Layer.size(shape));
    this.units = floats(shape.width);
    this.squares = floats(rowsOf(shape));
    this.values = floats(listed);
    this.slopes = floats(listed);
    this.rows = new Int32Array(memory.buffer, free, listed);
    this.kernels = kernelsFor(shape.width, memory);
  }

  /** Sums the units of sentence `i`, among `count`. */
  sum(i: number, count: number): void {
    const { starts, units, shape } = this;
    for (let unit = 0; unit < units.length; unit++) units[unit] = 0;
    for (let seen = Math.max(0, i - shape.before); seen < count && seen <= i + shape.after; seen++)
      this.kernels.add(
        this.weights.byteOffset + 4 * (seen - i + shape.before) * shape.inputs * shape.width,
        this.rows.byteOffset + 4 * starts[seen],
        this.values.byteOffset + 4 * starts[seen],
        starts[seen + 1] - starts[seen],
        units.byteOffset,
      );
  }

  /** Lists the positive units of the layer below, and a bias, as the inputs of sentence `i`. */
  take(i: number, units: Float32Array): void {
    const { rows, values, starts } = this;
    let end = starts[i];
    for (let unit = 0; unit < units.length; unit++) {
      rows[end] = unit;
      values[end] = units[unit];
      // Half of the units are positive, so a branch would be guessed wrong half of the time.
      end += +(units[unit] > 0);
    }
    rows[end] = units.length;
    values[end] = 1;
    starts[i + 1] = end + 1;
  }

  /** The reverse of `take`: gives the gradient at the units below, and its mean square. */
  giveBack(i: number, units: Float32Array): number {
    const { rows, slopes, starts } = this;
    let squares = 0;
    for (let unit = 0; unit < units.length; unit++) units[unit] = 0;
    for (let at = starts[i]; at < starts[i + 1] - 1; at++) {
      units[rows[at]] = slopes[at];
      squares += slopes[at] * slopes[at];
    }
    return squares / units.length;
  }

  /** One step against the gradient in `units`, which is that of sentence `i`. */
  learn(i: number, count: number, meanSquare: number, rate: number): void {
    const { starts, shape } = this;
    for (let seen = Math.max(0, i - shape.before); seen < count && seen <= i + shape.after; seen++) {
      const firstRow = (seen - i + shape.before) * shape.inputs;
      this.kernels.learn(
        this.weights.byteOffset + 4 * firstRow * shape.width,
        this.rows.byteOffset + 4 * starts[seen],
        this.values.byteOffset + 4 * starts[seen],
        starts[seen + 1] - starts[seen],
        this.units.byteOffset,
        this.slopes.byteOffset + 4 * starts[seen],
        this.squares.byteOffset + 4 * firstRow,
        meanSquare,
        rate,
      );
    }
  }
}
