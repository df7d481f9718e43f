import { type Dialogue, type Turn, turnOfEachSentence } from '../dialogue.js';
import type { Aside, Document } from '../document.js';
import { escapeXml } from '../escape-xml.js';
import { markAside } from './asides.js';
import { formatClock } from './clock.js';
import type { FileWriter, WriterOptions } from './writer.js';

const ATTRIBUTE = /\s+([^\s=<>]+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')/g;
/** The start tag of a sentence, or a comment or CDATA section that might seem to hold one. */
const SENTENCE_TAG = new RegExp(`<!--[^]*?-->|<!\\[CDATA\\[[^]*?\\]\\]>|<s((?:${ATTRIBUTE.source})*)(?=\\s*/?>)`, 'g');
const OUR_ATTRIBUTES = ['turn', 'last-turn', 'speaker'];

function turnAttributes(first: Turn, last: Turn = first): string {
  const speaker = first.speaker === null ? '' : ` speaker="${escapeXml(first.speaker)}"`;
  return ` turn="${first.turn}"${last === first ? '' : ` last-turn="${last.turn}"`}${speaker}`;
}

/** For each id, the turns of each of the file's own sentences that bears it: ids repeat in real files. */
function turnsById(dialogue: Dialogue): Map<string, Turn[][]> {
  const turns = turnOfEachSentence(dialogue);
  const byId = new Map<string, Turn[][]>();
  let current: { id: string; turns: Turn[] } | undefined;
  for (const [i, { id, laterIds = [] }] of dialogue.document.sentences.entries()) {
    for (const own of id === undefined ? laterIds : [id, ...laterIds]) {
      if (own !== current?.id) {
        current = { id: own, turns: [] };
        if (!byId.get(own)?.push(current.turns)) byId.set(own, [current.turns]);
      }
      current.turns.push(turns[i]);
    }
  }
  return byId;
}

/** Adds attributes to the `<s>` tags that hold speech, and leaves every other character as it is. */
function annotate(dialogue: Dialogue): string {
  const byId = turnsById(dialogue);
  let ordinal = 0;
  return dialogue.document.original
    .replace(/^(\s*<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*/i, '$1utf-8')
    .replace(SENTENCE_TAG, (tag, attributes: string | undefined) => {
      if (attributes === undefined) return tag;
      let id = String(++ordinal);
      const kept = attributes.replace(ATTRIBUTE, (attribute, name, double, single) => {
        if (name === 'id') id = double ?? single;
        return OUR_ATTRIBUTES.includes(name) ? '' : attribute;
      });
      const bearers = byId.get(id) ?? [];
      const turns = bearers.length > 1 ? bearers.shift() : bearers[0];
      return `<s${kept}${turns ? turnAttributes(turns[0], turns.at(-1)) : ''}`;
    });
}

/** A stretch of text in one cue, and the `<s>` that it opens, if any. */
interface Piece {
  cue: number;
  xml: string;
  attributes?: string;
}

function piecesOf(dialogue: Dialogue, { keepNonSpeech }: WriterOptions): Piece[] {
  const { sentences, asides } = dialogue.document;
  const turns = turnOfEachSentence(dialogue);
  const ofAside = (aside: Aside): [number, Piece[]] => [
    aside.before,
    [{ cue: aside.cue, xml: escapeXml(markAside(aside)), attributes: ` kind="${aside.kind}"` }],
  ];
  const speech = sentences.map(({ spans, opener, italic }, i): [number, Piece[]] => [
    i,
    spans.map(({ cue, text }, n) => {
      const mark = n > 0 || !opener || opener === 'label' ? '' : opener === 'dash' ? '- ' : '>> ';
      const xml = escapeXml(mark + text);
      return { cue, xml: italic ? `<i>${xml}</i>` : xml, attributes: n > 0 ? undefined : turnAttributes(turns[i]) };
    }),
  ]);
  return [...(keepNonSpeech ? asides.map(ofAside) : []), ...speech]
    .sort(([a], [b]) => a - b)
    .flatMap(([, pieces]) => pieces);
}

function meta({ lang, film }: Document): string {
  const element = (name: string, value?: string | number) =>
    value ? `<${name}>${escapeXml(String(value))}</${name}>` : '';
  const source = element('year', film?.year) + element('genre', film?.genre?.join(','));
  return `  <meta><subtitle>${element('language', lang === 'und' ? '' : lang)}</subtitle><source>${source}</source></meta>\n`;
}

/** A document as in OPUS's raw releases: plain text in each `<s>`, and a `<time>` at each edge of a cue. */
function create(dialogue: Dialogue, options: WriterOptions): string {
  const { cues } = dialogue.document;
  const pieces = piecesOf(dialogue, options);
  const time = (cue: number, edge: 'S' | 'E') => {
    const seconds = edge === 'S' ? cues[cue].start : cues[cue].end;
    return seconds === null ? '' : `    <time id="T${cue + 1}${edge}" value="${formatClock(seconds, ',')}" />\n`;
  };
  let xml = '<?xml version="1.0" encoding="utf-8"?>\n<document>\n';
  let id = 0;
  for (const [i, piece] of pieces.entries()) {
    const next = pieces.at(i + 1);
    if (piece.attributes) xml += `  <s id="${++id}"${piece.attributes}>\n`;
    if (pieces[i - 1]?.cue !== piece.cue) xml += time(piece.cue, 'S');
    xml += `${piece.xml}\n`;
    if (next?.cue !== piece.cue) xml += time(piece.cue, 'E');
    if (!next || next.attributes) xml += '  </s>\n';
  }
  return `${xml}${meta(dialogue.document)}</document>\n`;
}

/** OpenSubtitles XML with `turn` and `speaker` on each sentence. */
export const opus: FileWriter = {
  write: (dialogue, options) => (dialogue.document.format === 'opus' ? annotate(dialogue) : create(dialogue, options)),
};
