// The linear model's file: a line of JSON, the arrays, and a checksum. docs/linear-model.md describes it.
import { InputError } from '../../corpora/errors.js';
import { sumOf } from '../../corpora/numbers.js';
import { FAMILIES, type Family } from '../../features/family-names.js';
import { mix } from '../../features/hash.js';
import { FINGERPRINT } from '../../features/terms.js';
import { type ModelHeader, parseModelJson } from '../model-header.js';
import { HASH_BITS, type LinearModel } from './model.js';
import { LAYER_SIZES, Network } from './network.js';
import { quantise, quantisedBytes, unquantise } from './quantise.js';
import { VOCABULARY_SIZE, Vocabulary } from './vocabulary.js';

const FORMAT = 'subturn-linear';
const VERSION = 1;
const TAG_BYTES = 5;
const HASH_BYTES = 4;
const CHECKSUM_BYTES = 4;
const LONGEST_HEADER = 1 << 14;

interface Header extends ModelHeader {
  languages: string[];
  without: Family[];
  /** How many tagged words follow, and how many hashes of the network's vocabulary. */
  tags: number;
  phrases: number;
}

const WEIGHT_BYTES = sumOf([1 << HASH_BITS, ...LAYER_SIZES], (length) => quantisedBytes(length));

const weightArrays = ({ weights, network }: LinearModel): Float32Array[] => [
  weights,
  ...network.layers.map((layer) => layer.weights),
];

const bodyBytes = ({ tags, phrases }: Header): number =>
  tags * TAG_BYTES + phrases * HASH_BYTES + WEIGHT_BYTES + CHECKSUM_BYTES;

/** Of all bytes before the stored checksum. */
function checksum(view: DataView): number {
  const end = view.byteLength - CHECKSUM_BYTES;
  let sum = end;
  let at = 0;
  for (; at + 4 <= end; at += 4) sum = mix(sum, view.getInt32(at, true));
  for (; at < end; at++) sum = mix(sum, view.getUint8(at));
  return sum;
}

export function formatLinearModel(model: LinearModel): Uint8Array {
  const { languages, without, tags } = model;
  const { hashes } = model.network.vocabulary;
  const header: Header = {
    format: FORMAT,
    version: VERSION,
    features: FINGERPRINT,
    languages,
    without,
    tags: tags.size,
    phrases: hashes.length,
  };
  const line = new TextEncoder().encode(`${JSON.stringify(header)}\n`);
  const bytes = new Uint8Array(line.length + bodyBytes(header));
  const view = new DataView(bytes.buffer);
  bytes.set(line);
  let at = line.length;
  for (const [hash, packed] of tags) {
    view.setInt32(at, hash, true);
    view.setUint8(at + 4, packed);
    at += TAG_BYTES;
  }
  for (let i = 0; i < hashes.length; i++, at += HASH_BYTES) view.setInt32(at, hashes[i], true);
  for (const array of weightArrays(model)) {
    quantise(array, view, at);
    at += quantisedBytes(array.length);
  }
  view.setInt32(at, checksum(view), true);
  return bytes;
}

const isSound = ({ languages, without, tags, phrases }: Header): boolean =>
  Array.isArray(languages) &&
  Array.isArray(without) &&
  without.every((family) => FAMILIES.includes(family)) &&
  [tags, phrases].every((count) => Number.isInteger(count) && count >= 0) &&
  phrases <= VOCABULARY_SIZE;

/** Reads what `formatLinearModel` wrote. `source` names it in messages. */
export function parseLinearModel(bytes: Uint8Array, source = 'model'): LinearModel {
  const head = bytes.subarray(0, LONGEST_HEADER);
  let at = head.indexOf(0x0a) + 1 || head.length;
  const expected = { kind: 'linear', format: FORMAT, version: VERSION, features: FINGERPRINT };
  const header = parseModelJson(new TextDecoder().decode(head.subarray(0, at)), source, expected, isSound);
  const size = at + bodyBytes(header);
  if (bytes.length !== size) throw new InputError(source, `damaged model: ${bytes.length} bytes, not ${size}`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, size);
  if (view.getInt32(size - CHECKSUM_BYTES, true) !== checksum(view))
    throw new InputError(source, 'damaged model: wrong checksum');

  const tags = new Map<number, number>();
  for (let i = 0; i < header.tags; i++, at += TAG_BYTES) tags.set(view.getInt32(at, true), view.getUint8(at + 4));
  const hashes = new Int32Array(header.phrases);
  for (let i = 0; i < hashes.length; i++, at += HASH_BYTES) hashes[i] = view.getInt32(at, true);
  const { languages, without } = header;
  const weights = new Float32Array(1 << HASH_BITS);
  const model = { languages, without, tags, weights, network: new Network(new Vocabulary(hashes)) };
  for (const array of weightArrays(model)) {
    unquantise(array, view, at);
    at += quantisedBytes(array.length);
  }
  return model;
}
