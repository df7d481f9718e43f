import { decodeHTMLStrict } from 'entities/decode';
import { InputError } from '../errors.js';
import type { Script } from '../script.js';
import { isHeading } from './conventions.js';
import { isFdx, readFdx } from './fdx.js';
import { isFountain, readFountain } from './fountain.js';
import { withoutHtml } from './html.js';
import { splitLines, toLine } from './lines.js';
import { readScreenplay } from './screenplay/index.js';
import { findNames } from './screenplay/rows.js';
import { readTitlePage } from './title-page.js';
import { readTranscript } from './transcript/index.js';
import { findLabels } from './transcript/labels.js';

/** Undoes two faults of copies from the web: a break before a label's colon, and indents with no breaks at all. */
function mendLines(text: string): string {
  const indent = /(?<=\S)(?= {5})/g;
  const unbroken = (text.match(indent)?.length ?? 0) > 20 * splitLines(text).length;
  return unbroken ? text.replace(indent, '\n') : text.replace(/\r?\n: /g, ': ');
}

/** Names either open their lines or stand on lines of their own: the commoner way decides. */
function readText(text: string, source: string): Omit<Script, 'source'> {
  const lines = splitLines(mendLines(text)).map(toLine);
  const transcript = findLabels(lines);
  const labelled = transcript.filter((line) => line.label?.words).length;
  const named = findNames(lines).filter(Boolean).length;
  const isTranscript = labelled > named && !/\.fountain$/i.test(source);
  if (!isTranscript && isFountain(text, source)) return readFountain(text);
  const opening = lines.slice(0, 200).map((line) => line.text);
  const firstScene = opening.findIndex(isHeading);
  return {
    ...readTitlePage(firstScene < 0 ? opening : opening.slice(0, firstScene)),
    scenes: isTranscript ? readTranscript(transcript) : readScreenplay(lines),
  };
}

/** A terminal's colour codes, control characters that are not white space, and byte order marks. */
const UNPRINTED = /\p{Cc}(?<!\s)\[[\d;]*m|[^\P{Cc}\s]|\uFEFF/gu;

/** Windows' quotes and dashes, once taken for Latin-1, are control characters. HTML has the table that restores them. */
const restorePunctuation = (text: string): string =>
  text.replace(/[\x80-\x9f]/g, (control) => decodeHTMLStrict(`&#${control.charCodeAt(0)};`));

const CUE_TIMES = /\d:\d\d[.,]\d+ *--> *\d|^\[Script Info\]|^\{\d+\}\{\d+\}/m;

/** Prose has a stray colon or a line in capitals too, but they open next to none of it. */
function holdsDialogue({ scenes }: Omit<Script, 'source'>): boolean {
  const size = { speech: 0, action: 0 };
  for (const { elements } of scenes) for (const { kind, text } of elements) size[kind] += text.length;
  return size.speech > 0 && (size.speech > size.action / 100 || scenes.some(({ heading }) => heading !== null));
}

/** Reads a screenplay or transcript: plain text, a web page, Fountain or Final Draft. */
export function parseScript(content: string, source: string): Script {
  const text = restorePunctuation(content).replace(UNPRINTED, '');
  if (text.trim() === '') throw new InputError(source, 'the file is empty');
  if (CUE_TIMES.test(text.slice(0, 2000))) throw new InputError(source, 'holds subtitles, not a script');
  const script = isFdx(text) ? readFdx(text, source) : readText(withoutHtml(text), source);
  if (!holdsDialogue(script)) {
    throw new InputError(source, 'no speeches found: expected a screenplay, or a transcript with "Name: text" lines');
  }
  return { source, ...script };
}
