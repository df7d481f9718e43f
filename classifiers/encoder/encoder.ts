import type { Speech } from '../../corpora/document.js';
import { encoderInputs, INPUT_NAMES, INPUT_SCALE } from '../../features/encoder-inputs.js';
import type { SiblingCounts, TurnClassifier } from '../classifier.js';
import { logit, sigmoid } from '../logistic.js';

/** What training writes beside the weights. */
export interface EncoderSettings {
  format: string;
  version: number;
  inputs: string[];
  /** Tokens read at once, after the start token. */
  window: number;
  /** Tokens from the start of one window to the next. */
  stride: number;
  startToken: number;
  /** Stands before each sentence, and carries its inputs and its prediction. */
  sentenceToken: number;
}

/** The log-odds at each token of a window. `inputs` has a row of `INPUT_NAMES` for each token. */
export type Network = (tokens: BigInt64Array, inputs: Float32Array) => Promise<Float32Array>;

/** Reads a document as one run of tokens, through overlapping windows, and corrects the linear model's answers. */
export class Encoder implements TurnClassifier {
  readonly name = 'encoder';

  constructor(
    private readonly settings: EncoderSettings,
    private readonly tokenize: (text: string) => number[],
    private readonly network: Network,
    private readonly linear: TurnClassifier,
  ) {}

  async predict(speech: Speech, siblings?: SiblingCounts): Promise<Float32Array> {
    const { window, stride, startToken, sentenceToken } = this.settings;
    const { texts, columns } = encoderInputs(speech, (await this.linear.predict(speech, siblings)).map(logit));
    const tokens: number[] = [];
    const positions = texts.map((text) => {
      const position = tokens.push(sentenceToken) - 1;
      for (const token of this.tokenize(text)) tokens.push(token);
      return position;
    });

    const [sums, weights] = [new Float32Array(texts.length), new Float32Array(texts.length)];
    let firstSeen = 0;
    for (let reach = window, end = 0; end < tokens.length; reach += stride) {
      end = Math.min(tokens.length, reach);
      const start = Math.max(0, end - window);
      const windowTokens = BigInt64Array.from([startToken, ...tokens.slice(start, end)], BigInt);
      const rowOf = (sentence: number): number => 1 + positions[sentence] - start;

      const inputs = new Float32Array(windowTokens.length * INPUT_NAMES.length);
      while (positions[firstSeen] < start) firstSeen++;
      for (let i = firstSeen; positions[i] < end; i++)
        for (let column = 0; column < INPUT_NAMES.length; column++)
          inputs[rowOf(i) * INPUT_NAMES.length + column] = columns[column * texts.length + i] / INPUT_SCALE;

      const logOdds = await this.network(windowTokens, inputs);
      for (let i = firstSeen; positions[i] < end; i++) {
        // A window knows least about the sentences at its edges.
        const weight = Math.min(rowOf(i), windowTokens.length - rowOf(i));
        sums[i] += weight * logOdds[rowOf(i)];
        weights[i] += weight;
      }
    }
    return sums.map((sum, i) => sigmoid(sum / weights[i]));
  }
}
