import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { EnvironmentError, InputError } from '../../corpora/errors.js';
import { groupBy } from '../../corpora/group-by.js';
import { parseXces, type XcesLink, xcesPrefix } from '../../corpora/xces.js';
import { streamText } from '../io/stream-text.js';
import { describeSystemError } from '../io/system-errors.js';
import type { Reporting } from '../reporting.js';
import type { Location } from './location.js';
import { streamMember } from './zip.js';

/** A sibling, and where the links to it are kept. */
export interface Linked {
  location: Location;
  offset: number;
  length: number;
  /** The document is the XCES file's `toDoc`. */
  reversed: boolean;
}

/**
 * The links of an XCES file, by document. OPUS's run to gigabytes and come in their own order, so the file is streamed
 * once into a scratch file, and only offsets stay in memory.
 */
export class XcesLinks {
  readonly siblings = new Map<Location, Linked[]>();
  private readonly spool: number;
  private size = 0;

  private constructor() {
    const folder = mkdtempSync(join(tmpdir(), 'subturn-'));
    this.spool = openSync(join(folder, 'links'), 'w+');
    // Unlinked at once, it leaves nothing behind after a kill.
    rmSync(folder, { recursive: true, force: true });
  }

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

    let links: XcesLinks | undefined;
    try {
      links = new XcesLinks();
      for await (const group of parseXces(textOf(xces), xces.source, wanted)) {
        const place = links.keep(group.links);
        for (const { own, location, reversed } of pairsOf(group.fromDoc, group.toDoc)) {
          if (own && location)
            links.siblings.set(own, [...(links.siblings.get(own) ?? []), { location, reversed, ...place }]);
        }
      }
      if (links.siblings.size === 0) {
        throw new InputError(
          xces.source,
          missing ? 'the documents that it links to were not found; give --xces-corpus' : 'links none of the inputs',
        );
      }
    } catch (error) {
      links?.close();
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
      throw new EnvironmentError(`cannot keep the links in ${tmpdir()}: ${describeSystemError(error)}`);
    }
    if (missing > 0) reporting.onWarning?.(`${xces.source}: ${missing} linked documents were not found`);
    return links;
  }

  /** With `from` on the side of the document that is being segmented. */
  linksOf({ offset, length, reversed }: Linked): XcesLink[] {
    const packed = Buffer.allocUnsafe(length);
    readSync(this.spool, packed, 0, length, offset);
    const links: XcesLink[] = JSON.parse(inflateRawSync(packed).toString());
    return reversed ? links.map((link) => ({ ...link, from: link.to, to: link.from })) : links;
  }

  close(): void {
    closeSync(this.spool);
  }

  private keep(links: XcesLink[]): { offset: number; length: number } {
    const packed = deflateRawSync(JSON.stringify(links), { level: 1 });
    writeFileSync(this.spool, packed);
    this.size += packed.length;
    return { offset: this.size - packed.length, length: packed.length };
  }
}

function textOf({ member, ...location }: Location): AsyncIterable<string> {
  if (!member) return streamText(location.source);
  return Readable.from(streamMember({ ...location, member }), { objectMode: false }).setEncoding('utf8');
}

/** Finds a document by its name in an XCES file. */
function finder(locations: Location[]): (name: string) => Location | undefined {
  const fileName = (path: string) =>
    path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).replace(/\.gz$/, '');
  const byFileName = groupBy(locations, ({ source }) => fileName(source));
  return (name) => byFileName.get(fileName(name))?.find(({ source }) => xcesPrefix(source, name) !== null);
}
