import type { DenseNetwork } from '../../classifiers/dense-network.js';
import { InputError } from '../../corpora/errors.js';
import { readText } from '../io/input.js';
import { packageFile } from '../io/package-files.js';

/** How siblings are weighed beside a classifier. */
export interface SiblingWeights {
  /** From one sibling's signals to a shift of the log-odds. */
  network: DenseNetwork;
  /** Among `k` siblings, each shift is divided by `k` to this power: 0 adds them up, and 1 takes their mean. */
  crowding: number;
}

const VERSION = 2;

export const SIBLING_WEIGHTS = packageFile('models/siblings.json');

export const formatSiblingWeights = (weights: SiblingWeights): string =>
  `${JSON.stringify({ version: VERSION, ...weights }, (_, value) => (typeof value === 'number' ? Number(value.toFixed(4)) : value))}\n`;

let loaded: SiblingWeights | undefined;

export async function loadSiblingWeights(): Promise<SiblingWeights> {
  loaded ??= parse((await readText(SIBLING_WEIGHTS, { encoding: 'utf-8' })).text, SIBLING_WEIGHTS);
  return loaded;
}

function parse(json: string, source: string): SiblingWeights {
  try {
    const { version, network, crowding } = JSON.parse(json);
    if (version === VERSION && network.units.length === network.output.length) return { network, crowding };
  } catch {}
  throw new InputError(source, 'damaged, or of another version: install subturn again');
}
