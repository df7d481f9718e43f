import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { Tokenizer } from '@huggingface/tokenizers';
import type { TurnClassifier } from '../classifiers/classifier.js';
import { Encoder, type EncoderSettings, type Network } from '../classifiers/encoder/encoder.js';
import { InputError } from '../corpora/errors.js';
import { INPUT_NAMES } from '../features/encoder-inputs.js';
import { describeSystemError } from './io/system-errors.js';
import { loadRuntime } from './onnx-runtime.js';

const FORMAT = 'subturn-encoder';
const VERSION = 1;

async function load<T>(path: string, open: (path: string) => Promise<T>): Promise<T> {
  try {
    return await open(path);
  } catch (error) {
    throw new InputError(path, (error as NodeJS.ErrnoException).syscall ? describeSystemError(error) : 'damaged model');
  }
}

const readJson = async (path: string) => JSON.parse(await readFile(path, 'utf8'));

async function readSettings(path: string): Promise<EncoderSettings> {
  const settings: EncoderSettings | null = await load(path, readJson);
  if (settings?.format !== FORMAT) throw new InputError(path, 'not an encoder model');
  if (settings.version > VERSION) throw new InputError(path, `model format ${settings.version} needs a newer subturn`);
  const { inputs, window, stride, startToken, sentenceToken } = settings;
  const whole = [window, stride, startToken, sentenceToken].every((value) => Number.isInteger(value) && value >= 0);
  if (!whole || stride < 1 || stride > window || String(inputs) !== String(INPUT_NAMES))
    throw new InputError(path, 'damaged model');
  return settings;
}

/** Opens a folder that training/turns wrote. Gives its encoder over a language's linear model. */
export async function loadEncoder(folder: string): Promise<(linear: TurnClassifier) => Encoder> {
  const settings = await readSettings(join(folder, 'encoder.json'));
  const { InferenceSession, Tensor } = await loadRuntime();
  const tokenizer = await load(join(folder, 'tokenizer.json'), async (path) => new Tokenizer(await readJson(path), {}));
  const session = await load(join(folder, 'model.onnx'), (path) =>
    // Workers already share the cores among themselves.
    InferenceSession.create(path, {
      intraOpNumThreads: isMainThread ? availableParallelism() : 1,
      logSeverityLevel: 4,
      // The fused kernel is slower than its parts.
      extra: { optimization: { disable_specified_optimizers: 'SkipLayerNormFusion' } },
    }),
  );
  const tokenize = (text: string): number[] => tokenizer.encode(text, { add_special_tokens: false }).ids;
  const network: Network = async (tokens, inputs) => {
    const { logits } = await session.run({
      tokens: new Tensor('int64', tokens, [1, tokens.length]),
      inputs: new Tensor('float32', inputs, [1, tokens.length, INPUT_NAMES.length]),
    });
    return logits.data as Float32Array;
  };
  return (linear) => new Encoder(settings, tokenize, network, linear);
}
