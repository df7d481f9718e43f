// XCES, the format of OPUS's sentence alignments.
import { Parser } from 'htmlparser2';
import { InputError } from './errors.js';

export interface XcesLink {
  /** Sentence ids, in order. Either side may be empty. */
  from: string[];
  to: string[];
  overlap: number | null;
}

/** The alignment of one pair of documents. */
export interface XcesGroup {
  fromDoc: string;
  toDoc: string;
  links: XcesLink[];
}

/** The same links, seen from the other document. */
export const reverseLinks = (links: readonly XcesLink[]): XcesLink[] =>
  links.map((link) => ({ ...link, from: link.to, to: link.from }));

export const isXces = (head: string): boolean => /<(?:cesAlign|linkGrp)[\s>]/.test(head.slice(0, 2000));

/**
 * Streams the groups of an XCES file, which may hold millions. Those that `wanted` turns down are passed over unread.
 * Stray quotes, as OPUS itself has published, do no harm.
 */
export async function* parseXces(
  chunks: AsyncIterable<string> | Iterable<string>,
  source: string,
  wanted: (fromDoc: string, toDoc: string) => boolean = () => true,
): AsyncGenerator<XcesGroup> {
  const finished: XcesGroup[] = [];
  let group: XcesGroup | null = null;
  let root: string | null = null;
  let complete = false;
  // A file of one pair may name its documents once, on the root.
  let defaults: Record<string, string> = {};
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        root ??= name;
        if (root !== 'cesAlign' && root !== 'linkGrp') throw new InputError(source, 'not an XCES alignment');
        if (name === 'link') group?.links.push(parseLink(attributes, source, group));
        else if (name === 'cesAlign') defaults = attributes;
        else if (name === 'linkGrp') {
          const { fromDoc, toDoc } = { ...defaults, ...attributes };
          if (!fromDoc || !toDoc) throw new InputError(source, 'a linkGrp lacks its fromDoc or toDoc');
          group = wanted(fromDoc, toDoc) ? { fromDoc, toDoc, links: [] } : null;
          complete = false;
        }
      },
      onclosetag(name) {
        if (name === root) complete = true;
        if (name !== 'linkGrp' || !group) return;
        finished.push(group);
        group = null;
      },
    },
    { xmlMode: true },
  );
  for await (const chunk of chunks) {
    parser.write(chunk);
    yield* finished.splice(0);
  }
  if (root === null) throw new InputError(source, 'not an XCES alignment');
  if (!complete) throw new InputError(source, 'the XML ends before its elements close; the file is truncated');
}

function parseLink({ id, xtargets, overlap }: Record<string, string>, source: string, group: XcesGroup): XcesLink {
  const sides = xtargets?.split(';');
  if (sides?.length !== 2)
    throw new InputError(source, `link ${id ?? group.links.length + 1} of ${group.fromDoc} needs xtargets="ids;ids"`);
  const [from, to] = sides.map((side) => (side.match(/\S+/g) ?? ([] as string[])).sort(byNumber));
  const share = Number.parseFloat(overlap);
  return { from, to, overlap: Number.isNaN(share) ? null : share };
}

const byNumber = new Intl.Collator('en', { numeric: true }).compare;

const withoutGz = (path: string): string => path.replaceAll('\\', '/').replace(/\.gz$/, '');

/**
 * What stands before `name`, a document's name in an XCES file, in `path`; null if `path` is another document.
 * Releases put a corpus folder in front and drop the `.gz`.
 *
 * @example
 * xcesPrefix('OpenSubtitles/raw/en/0/21/201.xml', 'en/0/21/201.xml.gz') // 'OpenSubtitles/raw/'
 */
export function xcesPrefix(path: string, name: string): string | null {
  const [whole, end] = [withoutGz(path), withoutGz(name)];
  if (whole === end) return '';
  return whole.endsWith(`/${end}`) ? whole.slice(0, -end.length) : null;
}
