// The linear model's file: a line of JSON, the arrays, and a checksum. docs/linear-model.md describes it.
import { InputError } from '../../corpora/errors.js';
import { FAMILIES, type Family } from '../../features/family-names.js';
import { mix } from '../../features/hash.js';
import { FINGERPRINT } from '../../features/terms.js';
import type { LinearModel } from './model.js';
import { HIDDEN, Network } from './network.js';
import { ROWS } from './network-inputs.js';
import { quantise, quantisedBytes, unquantise } from './quantise.js';

const FORMAT = 'subturn-linear';
const VERSION = 1;
const TAG_BYTES = 5;
const CHECKSUM_BYTES = 4;
const LONGEST_HEADER = 1 << 14;

interface Header {
  format: typeof FORMAT;
  version: number;
  features: number;
  languages: string[];
  without: Family[];
  /** How many tags and weights follow. */
  tags: number;
  weights: number;
}

const arrayLengths = ({ weights }: Header): number[] => [weights, ROWS * HIDDEN, HIDDEN];

const bodyBytes = (header: Header): number =>
  arrayLengths(header).reduce((sum, length) => sum + quantisedBytes(length), header.tags * TAG_BYTES + CHECKSUM_BYTES);

/** Of all bytes before the stored checksum. */
function checksum(view: DataView): number {
  const end = view.byteLength - CHECKSUM_BYTES;
  let sum = end;
  let at = 0;
  for (; at + 4 <= end; at += 4) sum = mix(sum, view.getInt32(at, true));
  for (; at < end; at++) sum = mix(sum, view.getUint8(at));
  return sum;
}

export function formatLinearModel({ languages, without, tags, weights, network }: LinearModel): Uint8Array {
  const header: Header = {
    format: FORMAT,
    version: VERSION,
    features: FINGERPRINT,
    languages,
    without,
    tags: tags.size,
    weights: weights.length,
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
  for (const array of [weights, network.inputWeights, network.outputWeights]) {
    quantise(array, view, at);
    at += quantisedBytes(array.length);
  }
  view.setInt32(at, checksum(view), true);
  return bytes;
}

function parseHeader(line: string, source: string): Header {
  if (!line.startsWith(`{"format":"${FORMAT}"`)) throw new InputError(source, 'not a linear model of subturn');
  let header: Header;
  try {
    header = JSON.parse(line);
  } catch {
    throw new InputError(source, 'damaged model: its header is not whole JSON');
  }
  const { version, features, languages, without, tags, weights } = header;
  if (version > VERSION) throw new InputError(source, `model format ${version} needs a newer subturn`);
  const sound =
    version === VERSION &&
    Array.isArray(languages) &&
    Array.isArray(without) &&
    without.every((family) => FAMILIES.includes(family)) &&
    Number.isInteger(tags) &&
    tags >= 0 &&
    Number.isInteger(Math.log2(weights));
  if (!sound) throw new InputError(source, 'damaged model: malformed header');
  if (features !== FINGERPRINT)
    throw new InputError(source, 'the model was trained on the features of another version of subturn: train it again');
  return header;
}

/** Reads what `formatLinearModel` wrote. `source` names it in messages. */
export function parseLinearModel(bytes: Uint8Array, source = 'model'): LinearModel {
  const head = bytes.subarray(0, LONGEST_HEADER);
  let at = head.indexOf(0x0a) + 1 || head.length;
  const header = parseHeader(new TextDecoder().decode(head.subarray(0, at)), source);
  const size = at + bodyBytes(header);
  if (bytes.length !== size) throw new InputError(source, `damaged model: ${bytes.length} bytes, not ${size}`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, size);
  if (view.getInt32(size - CHECKSUM_BYTES, true) !== checksum(view))
    throw new InputError(source, 'damaged model: wrong checksum');

  const tags = new Map<number, number>();
  for (let i = 0; i < header.tags; i++, at += TAG_BYTES) tags.set(view.getInt32(at, true), view.getUint8(at + 4));
  const [weights, inputWeights, outputWeights] = arrayLengths(header).map((length) => {
    const array = unquantise(view, at, length);
    at += quantisedBytes(length);
    return array;
  });
  const { languages, without } = header;
  return { languages, without, tags, weights, network: new Network(inputWeights, outputWeights) };
}
