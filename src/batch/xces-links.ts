import { Readable } from 'node:stream';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { InputError } from '../../corpora/errors.js';
import { fileNameOf } from '../../corpora/file-names.js';
import { groupBy } from '../../corpora/group-by.js';
import { parseXces, reverseLinks, type XcesLink, xcesPrefix } from '../../corpora/xces.js';
import { ScratchFile } from '../io/scratch-file.js';
import { streamText } from '../io/stream-text.js';
import type { Reporting } from '../reporting.js';
import type { Location } from './location.js';
import { streamMember } from './zip.js';

/** A sibling, and where the links to it are kept. */
export interface Linked {
  location: Location;
  record: number;
  /** The document is the XCES file's `toDoc`. */
  reversed: boolean;
}

/**
 * The links of an XCES file, by document. OPUS's run to gigabytes and come in their own order, so the file is streamed
 * once into a scratch file, and only offsets stay in memory.
 */
export class XcesLinks {
  readonly siblings = new Map<Location, Linked[]>();
  private readonly file = new ScratchFile();

  static async read(
    xces: Location,
    documents: Location[],
    others: Location[],
    reporting: Reporting,
  ): Promise<XcesLinks> {
    const [findOwn, findOther] = [finder(documents), finder(others)];
    let [pairs, missing] = [0, 0];
    const pairsOf = (from: string, to: string) => [
      { own: findOwn(from), location: findOther(to) ?? findOwn(to), reversed: false },
      { own: findOwn(to), location: findOther(from) ?? findOwn(from), reversed: true },
    ];
    const wanted = (from: string, to: string) => {
      reporting.onProgress?.({ task: 'reading links', done: ++pairs, total: null });
      const ours = pairsOf(from, to).filter(({ own }) => own);
      if (ours.some(({ location }) => !location)) missing++;
      return ours.some(({ location }) => location);
    };

    const links = new XcesLinks();
    try {
      for await (const group of parseXces(textOf(xces), xces.source, wanted)) {
        const record = links.file.add(deflateRawSync(JSON.stringify(group.links), { level: 1 }));
        for (const { own, location, reversed } of pairsOf(group.fromDoc, group.toDoc)) {
          if (own && location)
            links.siblings.set(own, [...(links.siblings.get(own) ?? []), { location, reversed, record }]);
        }
      }
      if (links.siblings.size === 0) {
        throw new InputError(
          xces.source,
          missing ? 'the documents that it links to were not found; give --xces-corpus' : 'links none of the inputs',
        );
      }
    } catch (error) {
      links.close();
      throw error;
    }
    if (missing > 0) reporting.onWarning?.(`${xces.source}: ${missing} linked documents were not found`);
    return links;
  }

  /** With `from` on the side of the document that is being segmented. */
  linksOf({ record, reversed }: Linked): XcesLink[] {
    const links: XcesLink[] = JSON.parse(inflateRawSync(this.file.at(record)).toString());
    return reversed ? reverseLinks(links) : links;
  }

  close(): void {
    this.file.close();
  }
}

function textOf({ member, ...location }: Location): AsyncIterable<string> {
  if (!member) return streamText(location.source);
  return Readable.from(streamMember({ ...location, member }), { objectMode: false }).setEncoding('utf8');
}

/** Finds a document by its name in an XCES file. */
function finder(locations: Location[]): (name: string) => Location | undefined {
  const fileName = (path: string) => fileNameOf(path).replace(/\.gz$/, '');
  const byFileName = groupBy(locations, ({ source }) => fileName(source));
  return (name) => byFileName.get(fileName(name))?.find(({ source }) => xcesPrefix(source, name) !== null);
}
