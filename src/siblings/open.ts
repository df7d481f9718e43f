// From what the user names as a sibling to its sentences, aligned with the subtitle's.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isMatched } from '../../align/bead.js';
import { alignSubtitles, type Link } from '../../align/subtitles.js';
import { isTimed } from '../../align/timeline.js';
import { beadsFromXces } from '../../align/xces-links.js';
import type { Speech } from '../../corpora/document.js';
import { InputError } from '../../corpora/errors.js';
import { isXces, reverseLinks, type XcesLink, xcesPrefix } from '../../corpora/xces.js';
import { type Input, readDocument } from '../io/input.js';
import { readXces } from '../io/read-xces.js';
import { readHead } from '../io/stream-text.js';
import type { Reporting } from '../reporting.js';

/** A sibling with its links from an XCES file. Their `from` side is the subtitle being segmented. */
export interface LinkedSibling {
  speech: Speech;
  xces: readonly XcesLink[];
}

/** Another subtitle of the same film, read or not, or the path of an XCES file that names some. */
export type Sibling = Input | Speech | LinkedSibling;

export interface AlignedSibling {
  speech: Speech;
  /** From the subtitle to the sibling. */
  links: Link[];
  /** How closely their times agree: `TimeMap.fit`. */
  fit: number;
}

/** What an untimed XCES link is taken to be worth: that of an ordinary link between subtitles. */
const TYPICAL = { score: 3, overlap: 0.8, fit: 0.5 };

/** Reads and aligns the siblings. One of another film is left out, with a warning. */
export async function openSiblings(
  speech: Speech,
  siblings: readonly Sibling[],
  { onWarning }: Reporting = {},
): Promise<AlignedSibling[]> {
  const aligned: AlignedSibling[] = [];
  for (const sibling of siblings) {
    for (const other of await read(sibling, speech.source)) {
      // A subtitle is no evidence for itself, and no sibling counts twice.
      if ([speech, ...aligned.map((earlier) => earlier.speech)].some((seen) => isCopy(seen, other.speech))) continue;
      const result = alignSibling(speech, other.speech, other.xces);
      if (result) aligned.push(result);
      else onWarning?.(`${other.speech.source}: left out, since ${whyNot(speech, other.speech, other.xces)}`);
    }
  }
  return aligned;
}

export function alignSibling(speech: Speech, other: Speech, xces?: readonly XcesLink[]): AlignedSibling | null {
  const given = xces && beadsFromXces(xces, speech, other);
  if (given && !given.some(isMatched)) return null;
  if (given && !(isTimed(speech.sentences) && isTimed(other.sentences))) {
    const { score, overlap, fit } = TYPICAL;
    return { speech: other, links: given.map((bead) => ({ ...bead, score, overlap })), fit };
  }
  const alignment = alignSubtitles(speech, other, given);
  return alignment && { speech: other, links: alignment.links, fit: alignment.timeMap.fit };
}

function whyNot(speech: Speech, other: Speech, xces?: readonly XcesLink[]): string {
  if (xces) return `its XCES links do not fit ${speech.source}: are they of another film or another release?`;
  const untimed = [speech, other].find(({ sentences }) => !isTimed(sentences));
  return untimed
    ? `${untimed.source} has no times: align the two with \`subturn align\` and give --with the XCES file`
    : `it does not fit ${speech.source}: is it of another film?`;
}

const isCopy = ({ sentences }: Speech, other: Speech): boolean =>
  sentences.length === other.sentences.length &&
  other.sentences.every(({ text, opener, speaker }, i) => {
    const own = sentences[i];
    return text === own.text && opener === own.opener && speaker === own.speaker;
  });

async function read(sibling: Sibling, source: string): Promise<{ speech: Speech; xces?: readonly XcesLink[] }[]> {
  if (typeof sibling === 'object' && 'xces' in sibling) return [sibling];
  if (typeof sibling === 'object' && 'sentences' in sibling) return [{ speech: sibling }];
  const mayBeXces = typeof sibling === 'string' && /\.(?:xml|xces|ces)(?:\.gz)?$/i.test(sibling);
  if (mayBeXces && isXces(await readHead(sibling))) return readThroughXces(sibling, source);
  return [{ speech: await readDocument(sibling) }];
}

/** The documents that an XCES file aligns with `source`. */
async function readThroughXces(path: string, source: string): Promise<LinkedSibling[]> {
  const whole = resolve(source);
  const bases = [dirname(path), '.'];
  // The folder that the file's names start from, if `name` is that of `source`.
  const baseOf = (name: string) => xcesPrefix(whole, name) ?? bases.find((base) => resolve(base, name) === whole);
  const siblings: LinkedSibling[] = [];
  for await (const { fromDoc, toDoc, links } of readXces(path, (x, y) => (baseOf(x) ?? baseOf(y)) !== undefined)) {
    const isFrom = baseOf(fromDoc) !== undefined;
    const [own, other] = isFrom ? [fromDoc, toDoc] : [toDoc, fromDoc];
    const found = findDocument(other, [baseOf(own) ?? '.', ...bases]);
    if (!found) throw new InputError(path, `aligns ${source} with ${other}, which is not in the same corpus folder`);
    const xces = isFrom ? links : reverseLinks(links);
    siblings.push({ speech: await readDocument(found), xces });
  }
  if (siblings.length === 0) throw new InputError(path, `has no alignment of ${source}`);
  return siblings;
}

function findDocument(name: string, bases: readonly string[]): string | undefined {
  const plain = name.replace(/\.gz$/, '');
  return bases.flatMap((base) => [resolve(base, plain), resolve(base, `${plain}.gz`)]).find(existsSync);
}
