import type { DenseNetwork } from '../../classifiers/dense-network.js';
import { InputError } from '../../corpora/errors.js';
import { readText } from '../io/input.js';
import { packageFile } from '../io/package-files.js';

/** How siblings are weighed beside one kind of classifier. */
export interface SiblingWeights {
  /** From one sibling's signals to a shift of the log-odds. */
  network: DenseNetwork;
  /** Among `k` siblings, each shift is divided by `k` to this power: 0 adds them up, and 1 takes their mean. */
  crowding: number;
}

const VERSION = 2;

/** The encoder has weights of its own, since it leaves less for a sibling to add. */
export const siblingWeightsFile = (classifier: string): string =>
  packageFile(`models/${classifier.startsWith('encoder') ? 'encoder' : 'linear'}-siblings.json`);

export const formatSiblingWeights = (weights: SiblingWeights): string =>
  `${JSON.stringify({ version: VERSION, ...weights }, (_, value) => (typeof value === 'number' ? Number(value.toFixed(4)) : value))}\n`;

const loaded = new Map<string, SiblingWeights>();

export async function loadSiblingWeights(classifier: string): Promise<SiblingWeights> {
  const path = siblingWeightsFile(classifier);
  const weights = loaded.get(path) ?? parse((await readText(path, { encoding: 'utf-8' })).text, path);
  loaded.set(path, weights);
  return weights;
}

function parse(json: string, source: string): SiblingWeights {
  try {
    const { version, network, crowding } = JSON.parse(json);
    if (version === VERSION && network.units.length === network.output.length) return { network, crowding };
  } catch {}
  throw new InputError(source, 'damaged, or of another version: install subturn again');
}
