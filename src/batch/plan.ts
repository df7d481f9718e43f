import { Lister } from './listing.js';
import type { Location } from './location.js';
import { type CorpusRunOptions, checkRunOptions, refuseOptionsOfOneFilm, type Shard, type Split } from './options.js';
import type { Task } from './task.js';
import type { Linked, XcesLinks } from './xces-links.js';

/** Each sibling costs about as much as the document itself, and the first few give most of the gain. */
const MOST_UPLOADS = 4;

export interface Planned {
  location: Location;
  /** Other uploads of its film, the best first. */
  uploads: Location[];
  linked: Linked[];
  split?: Split;
}

/** The documents of a run, in order. The same inputs and options always give the same plan. */
export interface Plan {
  /** Of every shard. */
  documents: Planned[];
  /** All that is read, none of which may be overwritten. */
  inputs: Location[];
  skipped: number;
  xces?: Location;
  /** Loads a document's links, so call it only when a worker is free. */
  taskOf(document: Planned): Task;
  close(): void;
}

export async function planRun(inputs: readonly string[], options: CorpusRunOptions & { out?: string }): Promise<Plan> {
  checkRunOptions(options);
  const { onePerFilm, withUploads, split } = options;
  const lister = new Lister(options.out);
  const locations = await lister.listAll(inputs);
  const { skipped } = lister;
  if (locations.length > 1) await refuseOptionsOfOneFilm(options);

  const others = await lister.listAll(options.xcesCorpus ?? []);
  const [xces] = options.xces ? await lister.list(options.xces) : [];
  let links: XcesLinks | undefined;
  if (xces) links = await (await import('./xces-links.js')).XcesLinks.read(xces, locations, others, options);

  const plan = (location: Location, uploads: Location[] = []): Planned => ({
    location,
    uploads: uploads
      .slice(0, MOST_UPLOADS + 1)
      .filter((upload) => upload !== location)
      .slice(0, MOST_UPLOADS),
    linked: links?.siblings.get(location) ?? [],
  });
  let documents = locations.map((location) => plan(location));
  if (onePerFilm || withUploads || split) {
    const { splitOf, uploadsByFilm } = await import('./films.js');
    if (onePerFilm || withUploads) {
      documents = uploadsByFilm(locations, (location) => links?.siblings.has(location) ?? false).flatMap((uploads) =>
        uploads.slice(0, onePerFilm ? 1 : undefined).map((location) => plan(location, uploads)),
      );
    }
    if (split) for (const document of documents) document.split = splitOf(document.location, split);
  }

  return {
    documents,
    inputs: locations.concat(others, xces ?? []),
    skipped,
    xces,
    taskOf: ({ location, uploads, linked }) => ({
      candidates: onePerFilm ? [location, ...uploads] : [location],
      siblings: [
        ...linked.map((sibling) => ({ location: sibling.location, links: links?.linksOf(sibling) })),
        ...(withUploads ? uploads.map((upload) => ({ location: upload })) : []),
      ],
    }),
    close: () => links?.close(),
  };
}

export const shardNumber = ({ index, count }: Shard): number => index || count;

/** A shard is a stretch of the whole, so the shards' outputs in order are the whole run's. */
export function inShard<T>(items: T[], shard?: Shard): T[] {
  if (!shard) return items;
  const edge = (number: number) => Math.ceil((items.length * number) / shard.count);
  return items.slice(edge(shardNumber(shard) - 1), edge(shardNumber(shard)));
}

/** The files that a run reads. */
export const pathsOf = ({ inputs }: Plan): string[] => [
  ...new Set(inputs.map(({ member, source }) => member?.zip ?? source)),
];
