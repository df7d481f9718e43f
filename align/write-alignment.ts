import { escapeXml } from '../corpora/escape-xml.js';
import { keepAsText } from '../corpora/writers/csv.js';
import type { Bead } from './bead.js';
import type { TimeMap } from './time-map.js';
import { xcesFromBeads } from './xces-links.js';

export interface AlignedText {
  source: string;
  lang: string;
  /** A subtitle's sentences, or the lines of a plain file. */
  sentences: string[];
  /** What XCES calls each: the file's own ids, or its number from 1. */
  ids: string[][];
}

export interface Alignment {
  a: AlignedText;
  b: AlignedText;
  /** They cover both texts in order; either side may be empty. `overlap` is null unless both texts are timed. */
  links: (Bead & { overlap: number | null })[];
  timeMap: TimeMap | null;
}

function xces({ a, b, links }: Alignment): string {
  const elements = xcesFromBeads(links, a.ids, b.ids).map(({ from, to, overlap }, i) => {
    const targets = escapeXml(`${from.join(' ')};${to.join(' ')}`);
    return `<link id="SL${i}" xtargets="${targets}"${overlap === null ? '' : ` overlap="${overlap.toFixed(3)}"`} />\n`;
  });
  return `<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE cesAlign PUBLIC "-//CES//DTD XML cesAlign//EN" "">
<cesAlign version="1.0">
<linkGrp targType="s" fromDoc="${escapeXml(a.source)}" toDoc="${escapeXml(b.source)}">
${elements.join('')}</linkGrp>
</cesAlign>
`;
}

/** As hunalign's: how many sentences of each text come before a link, and the link's score. */
function ladder({ a, b, links }: Alignment): string {
  const rungs = [...links, { a: a.sentences.length, b: b.sentences.length, score: 0 }];
  return rungs.map((rung) => `${rung.a}\t${rung.b}\t${rung.score.toFixed(3)}\n`).join('');
}

function tsv({ a, b, links }: Alignment): string {
  const cell = ({ sentences }: AlignedText, from: number, to: number) =>
    keepAsText(
      sentences
        .slice(from, to)
        .join(' ')
        .replace(/[\p{Cc}\s]{2,}|[\p{Cc}\u2028\u2029]/gu, ' ')
        .trim(),
    );
  return links
    .map((link) => {
      const cells = `${cell(a, link.a, link.aEnd)}\t${cell(b, link.b, link.bEnd)}`;
      return cells === '\t' ? '' : `${cells}\t${link.score.toFixed(3)}\n`;
    })
    .join('');
}

const WRITERS = { tsv, xces, ladder };

export type AlignmentFormat = keyof typeof WRITERS;

export const formatAlignment = (alignment: Alignment, format: AlignmentFormat = 'tsv'): string =>
  WRITERS[format](alignment);
