import { basename } from 'node:path';
import { groupBy } from '../../corpora/group-by.js';
import { FORMATS, type OutputFormat } from '../../corpora/writers/index.js';
import { fileNamer } from '../io/write-dialogues.js';
import { digest } from './ledger.js';
import type { Shard } from './options.js';
import { inShard, type Plan, type Planned, shardNumber } from './plan.js';

/** A kill loses at most this much work: some seconds. */
const USUAL_PART_SIZE = 500;

export interface PartOptions {
  /** Documents in each file of an output folder. */
  partSize?: number;
  /** Gzip the files of an output folder. */
  compress?: boolean;
}

/** The documents that are written, and resumed, together. */
export interface Part {
  /** Such as `train/part-00012`. */
  name: string;
  documents: Planned[];
  fingerprint: string;
  /** Below the output folder: one file, one folder or, for formats of one document a file, a file for each. */
  targets: string[];
}

/** How the names of a shard's parts begin. They sort in the order of the run. */
export function partPrefix(shard?: Shard): string {
  if (!shard) return 'part-';
  return `part-${String(shardNumber(shard)).padStart(String(shard.count).length, '0')}of${shard.count}-`;
}

export function partsOf(plan: Plan, options: PartOptions & { format: OutputFormat; shard?: Shard }): Part[] {
  const { format, shard, compress } = options;
  const { single, extension } = FORMATS[format];
  const ending = `${extension}${compress ? '.gz' : ''}`;
  // A format that is itself a folder cannot be cut into parts.
  const size = extension ? (options.partSize ?? USUAL_PART_SIZE) : Number.MAX_SAFE_INTEGER;
  const stemOf = single ? fileStems(plan.documents) : null;

  const parts: Part[] = [];
  for (const [split, all] of groupBy(inShard(plan.documents, shard), (document) => document.split)) {
    const folder = split ? `${split}/` : '';
    for (let first = 0; first < all.length; first += size) {
      const documents = all.slice(first, first + size);
      const name = folder + partPrefix(shard) + String(first / size).padStart(5, '0');
      const whole = extension ? name + ending : shard ? name : folder;
      const targets = stemOf ? documents.map((document) => folder + stemOf.get(document) + ending) : [whole];
      parts.push({ name, documents, targets, fingerprint: digest([targets, documents.map(stampsOf)]) });
    }
  }
  return parts;
}

/** Keeps the layout of the folder or zip. Named over all shards, so that no two write one file. */
function fileStems(documents: Planned[]): Map<Planned, string> {
  const nameOf = fileNamer();
  return new Map(
    documents.map((document) => [document, nameOf(document.location.relative ?? basename(document.location.source))]),
  );
}

const stampsOf = ({ location, uploads, linked }: Planned) =>
  [location, ...uploads, ...linked.map((sibling) => sibling.location)].map(({ source, size, stamp }) => [
    source,
    size,
    stamp,
  ]);
