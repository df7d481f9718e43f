import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { baseline } from '../classifiers/baseline.js';
import type { TurnClassifier } from '../classifiers/classifier.js';
import type { LinearModel } from '../classifiers/linear/model.js';
import { readBytes, unreadable } from './io/input.js';
import { packageFile } from './io/package-files.js';

/** `linear`, `encoder`, `baseline`, the path of a linear model or an encoder's folder, or a classifier of your own. */
export type ModelChoice = string | TurnClassifier;

type ClassifierFor = (lang: string) => TurnClassifier;

export const SHIPPED_LINEAR = packageFile('models/linear.model');
export const SHIPPED_ENCODER = packageFile('models/encoder');

const loaded = new Map<string, { stamp: string; classifierFor: Promise<ClassifierFor> }>();

/** The classifier for a language. A model is loaded once, and again only if its file changes. */
export async function loadClassifier(model: ModelChoice = 'linear', lang: string): Promise<TurnClassifier> {
  if (typeof model !== 'string') return model;
  if (model === 'baseline') return baseline;
  if (model === 'linear') return (await shippedLinear())(lang);
  if (model === 'encoder') return (await once(model, '', () => openEncoder(SHIPPED_ENCODER)))(lang);
  const entry = await stat(model).catch((error) => Promise.reject(unreadable(error, model)));
  const open = entry.isDirectory() ? openEncoder : openLinear;
  return (await once(resolve(model), `${entry.ino} ${entry.mtimeMs} ${entry.size}`, () => open(model)))(lang);
}

/** Reads a linear model's file, or the shipped one for `linear`. */
export async function readLinearModel(model: string): Promise<LinearModel> {
  const [{ bytes, source }, { parseLinearModel }] = await Promise.all([
    readBytes(model === 'linear' ? SHIPPED_LINEAR : model),
    import('../classifiers/linear/model-file.js'),
  ]);
  return parseLinearModel(bytes, source);
}

function once(key: string, stamp: string, open: () => Promise<ClassifierFor>): Promise<ClassifierFor> {
  const earlier = loaded.get(key);
  if (earlier?.stamp === stamp) return earlier.classifierFor;
  const classifierFor = open();
  loaded.set(key, { stamp, classifierFor });
  classifierFor.catch(() => loaded.delete(key));
  return classifierFor;
}

const shippedLinear = (): Promise<ClassifierFor> => once('linear', '', () => openLinear('linear'));

async function openLinear(path: string): Promise<ClassifierFor> {
  const [model, { LinearClassifier }] = await Promise.all([
    readLinearModel(path),
    import('../classifiers/linear/classifier.js'),
  ]);
  const byLanguage = new Map<string, TurnClassifier>();
  return (lang) => {
    const classifier = byLanguage.get(lang) ?? new LinearClassifier(model, lang, basename(path, '.model'));
    byLanguage.set(lang, classifier);
    return classifier;
  };
}

async function openEncoder(folder: string): Promise<ClassifierFor> {
  const { loadEncoder } = await import('./encoder.js');
  const [encoderOver, linearFor] = await Promise.all([loadEncoder(folder), shippedLinear()]);
  return (lang) => encoderOver(linearFor(lang));
}
