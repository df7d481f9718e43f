import { EnvironmentError } from '../../corpora/errors.js';
import { sumOf } from '../../corpora/numbers.js';
import type { FeatureTable } from '../../features/extractor.js';
import { sigmoid } from '../logistic.js';
import type { Random } from '../random.js';
import { LANES } from './kernels.js';
import { CAPACITY, Layer, type Shape } from './layer.js';
import { FIRST_WORD_ROW, INPUTS, listInputs, MOST_INPUTS } from './network-inputs.js';
import type { Stretch } from './stretches.js';
import type { Vocabulary } from './vocabulary.js';

/** The first layer sums up each sentence, the next two read across sentences, and the last one's first unit answers. */
const WINDOWS = [
  { before: 0, after: 0, width: 64 },
  { before: 1, after: 1, width: 64 },
  { before: 2, after: 1, width: 32 },
  { before: 0, after: 0, width: LANES },
];

const SHAPES: Shape[] = WINDOWS.map((window, i) => {
  const inputs = i === 0 ? INPUTS : WINDOWS[i - 1].width + 1;
  return { ...window, inputs, mostActive: i === 0 ? MOST_INPUTS : inputs };
});

/** How far the last layer sees through those below it. */
const BEFORE = sumOf(SHAPES, ({ before }) => before);
const AFTER = sumOf(SHAPES, ({ after }) => after);
const LONGEST_STRETCH = CAPACITY - BEFORE - AFTER;
const PAGE_BYTES = 1 << 16;

const FIRST_RATE = 0.15;
const UPPER_RATE = 0.045;
/** The share of words that training hides, or the network would learn sentences by heart. */
const DROPOUT = 0.25;

/** How many weights each layer has. */
export const LAYER_SIZES = SHAPES.map(Layer.size);

/** Node reserves 10 GB of addresses for it, which a cluster's limit on virtual memory may forbid. */
function allocate(bytes: number): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  } catch {
    throw new EnvironmentError(
      'no memory for the model: under ulimit -v, set NODE_OPTIONS=--disable-wasm-trap-handler',
    );
  }
}

/** A small convolutional network over the sentences' features. */
export class Network {
  readonly layers: Layer[];
  private readonly last: Layer;

  constructor(readonly vocabulary: Vocabulary) {
    const bytes = sumOf(SHAPES, (shape) => Layer.bytes(shape));
    const memory = allocate(bytes);
    let address = 0;
    this.layers = SHAPES.map((shape) => {
      const layer = new Layer(shape, memory, address);
      address += Layer.bytes(shape);
      return layer;
    });
    this.last = this.layers[this.layers.length - 1];
  }

  /** Readies it to learn from nothing. */
  randomise(random: Random): void {
    const [first, ...upper] = this.layers;
    const spread = (weights: Float32Array, size: number) => weights.set(weights.map(() => (2 * random() - 1) * size));
    spread(first.weights.subarray(0, FIRST_WORD_ROW * first.shape.width), 0.1);
    first.squares.fill(0.05);
    for (const { weights, squares, shape } of upper) {
      spread(weights, Math.sqrt((4 * shape.width) / weights.length));
      squares.fill(1);
    }
  }

  /** Multiplies its log-odds. */
  scale(factor: number): void {
    this.last.weights.set(this.last.weights.map((weight) => weight * factor));
  }

  /** The log-odds of a new turn at each sentence from `start` up to `end`. */
  predict(table: FeatureTable, start = 0, end = table.count): Float32Array {
    const logOdds = new Float32Array(end - start);
    for (let from = start; from < end; from += LONGEST_STRETCH) {
      const to = Math.min(end, from + LONGEST_STRETCH);
      const { first, count } = this.read(table, from, to);
      for (let i = from; i < to; i++) {
        this.last.sum(i - first, count);
        logOdds[i - start] = this.last.units[0];
      }
    }
    return logOdds;
  }

  /** One step towards a stretch's targets, at `pace` times the full rate. */
  learn({ table, targets, from, to }: Stretch, pace: number, random: Random): void {
    const { layers, last } = this;
    const { first, count } = this.read(table, from, to, random);
    for (const { slopes, starts } of layers) slopes.fill(0, 0, starts[count]);
    for (let i = from; i < to; i++) {
      if (Number.isNaN(targets[i])) continue;
      last.sum(i - first, count);
      const gradient = sigmoid(last.units[0]) - targets[i];
      last.units.fill(0)[0] = gradient;
      last.learn(i - first, count, gradient * gradient, pace * UPPER_RATE);
    }
    for (let depth = layers.length - 2; depth >= 0; depth--) {
      for (let i = 0; i < count; i++) {
        const meanSquare = layers[depth + 1].giveBack(i, layers[depth].units);
        if (meanSquare > 0) layers[depth].learn(i, count, meanSquare, pace * (depth ? UPPER_RATE : FIRST_RATE));
      }
    }
  }

  /** Fills all layers' inputs for the sentences that bear on those from `from` up to `to`. */
  private read(table: FeatureTable, from: number, to: number, dropout?: Random): { first: number; count: number } {
    const { layers } = this;
    const first = Math.max(0, from - BEFORE);
    const count = Math.min(table.count, to + AFTER) - first;
    const { starts, rows, values } = layers[0];
    for (let i = 0; i < count; i++)
      starts[i + 1] = listInputs(table, this.vocabulary, first + i, rows, values, starts[i]);
    if (dropout)
      for (let at = 0; at < starts[count]; at++)
        if (rows[at] >= FIRST_WORD_ROW) values[at] *= +(dropout() >= DROPOUT) / (1 - DROPOUT);
    for (let depth = 0; depth + 1 < layers.length; depth++) {
      for (let i = 0; i < count; i++) {
        layers[depth].sum(i, count);
        layers[depth + 1].take(i, layers[depth].units);
      }
    }
    return { first, count };
  }
}
