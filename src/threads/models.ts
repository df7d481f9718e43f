import { basename } from 'node:path';
import { defaultModel, type ThreadWeights } from '../../classifiers/threads/default.js';
import { featurized } from '../../classifiers/threads/featurized.js';
import { previous, type ThreadModel } from '../../classifiers/threads/model.js';
import { parseThreadModel } from '../../classifiers/threads/model-file.js';
import { UsageError } from '../../corpora/errors.js';
import { readBytes } from '../io/input.js';
import { packageFile } from '../io/package-files.js';

/** `default`, `previous`, `featurized`, the path of a thread model, or a model of your own. */
export type ThreadModelChoice = string | ThreadModel;

let shipped: Promise<ThreadWeights> | undefined;

async function readFile(path: string): Promise<ThreadWeights> {
  const { bytes, source } = await readBytes(path);
  return parseThreadModel(new TextDecoder().decode(bytes), source);
}

/** Reads a model's file, or the shipped one for `default`. */
export function readThreadWeights(model: string): Promise<ThreadWeights> {
  if (['linear', 'encoder', 'baseline'].includes(model))
    throw new UsageError(`${model} is a model for turns: for threads, give default or a model file`);
  if (model !== 'default') return readFile(model);
  shipped ??= readFile(packageFile('models/threads.json.gz'));
  return shipped;
}

export async function loadThreadModel(model: ThreadModelChoice = 'default'): Promise<ThreadModel> {
  if (typeof model !== 'string') return model;
  if (model === 'previous') return previous;
  if (model === 'featurized') return featurized((await readThreadWeights('default')).featurized);
  return defaultModel(await readThreadWeights(model), basename(model));
}
