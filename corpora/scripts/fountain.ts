// Fountain, as https://fountain.io/syntax defines it.

import type { Script } from '../script.js';
import { SceneBuilder } from './builder.js';
import { hasLowerCase, isHeading, isTransition, squeeze } from './conventions.js';
import { bareName } from './cue.js';
import { splitLines } from './lines.js';
import { findYear, type TitlePage } from './title-page.js';

const TITLE_KEY = /^(?:title|credit|authors?|source|draft date|date|contact|copyright|notes)[:：]/i;
const OWN_SYNTAX = /^(?:@\p{L}.{0,40}|\p{Lu}.{0,40}\^|\.\p{Lu}{2}.*|> ?[\p{Lu}*_].*|\[\[.*\]\])$/mu;
/** Sections, synopses, page breaks and forced transitions. */
const UNPRINTED = /^(?:#|=|>(?!.*<$))/;

/**
 * Whether the text uses Fountain's own syntax. Its plainest form is a screenplay like any other, and indented text
 * is left to the reader that understands columns.
 */
export function isFountain(text: string, source: string): boolean {
  if (/\.(?:fountain|spmd)(?:\.gz)?$/i.test(source)) return true;
  const lines = splitLines(text).filter((line) => line.trim());
  if (lines.filter((line) => /^\s/.test(line)).length > lines.length * 0.4) return false;
  return TITLE_KEY.test(text.trimStart()) || lines.filter((line) => OWN_SYNTAX.test(line)).length > lines.length / 200;
}

/** Removes each `open` … `close`. One that never closes is text. */
function without(text: string, open: string, close: string): string {
  let kept = '';
  let from = 0;
  for (let start = text.indexOf(open); start >= 0; start = text.indexOf(open, from)) {
    const end = text.indexOf(close, start + open.length);
    if (end < 0) break;
    kept += text.slice(from, start);
    from = end + close.length;
    // A note on a line of its own takes the line with it.
    if (text[start - 1] === '\n' && text[from] === '\n') from++;
  }
  return kept + text.slice(from);
}

function withoutEmphasis(line: string): string {
  return line
    .replace(/(?<!\\)\*\*(?=\S)((?:[^*]|\*(?!\*)){1,2000}?)(?<![\s\\])\*\*/g, '$1')
    .replace(/(?<!\\)\*(?=\S)([^*]+)(?<![\s\\])\*/g, '$1')
    .replace(/(?<!\\)_(?=\S)([^_]+)(?<![\s\\])_/g, '$1')
    .replace(/\\([*_])/g, '$1');
}

function readTitleKeys(block: readonly string[]): TitlePage {
  const values = new Map<string, string>();
  let key = '';
  for (const line of block) {
    const pair = /^(\S[^:：]*)[:：](.*)/.exec(line);
    if (pair) key = pair[1].toLowerCase();
    values.set(key, `${values.get(key) ?? ''} ${pair ? pair[2] : line}`);
  }
  return {
    title: squeeze(withoutEmphasis(values.get('title') ?? '')) || null,
    year: findYear(['draft date', 'date', 'copyright'].map((name) => values.get(name)).join(' ')),
  };
}

/** Paragraphs end at an empty line. One of two spaces is a pause inside a speech. */
function toBlocks(text: string): string[][] {
  const blocks: string[][] = [[]];
  for (const line of without(without(splitLines(text).join('\n'), '/*', '*/'), '[[', ']]').split('\n')) {
    const block = blocks[blocks.length - 1];
    if (line.trim() || (line === '  ' && block.length > 1)) block.push(line);
    else if (block.length > 0) blocks.push([]);
  }
  return blocks.filter((block) => block.length > 0);
}

function isCue([first, second]: readonly string[]): boolean {
  if (second === undefined || /^[!~>]/.test(first) || isHeading(first)) return false;
  if (first.startsWith('@')) return true;
  const name = bareName(first);
  if (hasLowerCase(name) || first.endsWith(':')) return false;
  // Scripts without capitals cannot show a name by its case.
  return /\p{Lu}/u.test(name) || /^\p{Lo}[\p{Lo}\p{M}\d ・·]{0,19}\^?$/u.test(name);
}

const opensScene = (line: string): boolean => /^(?:\.[\p{L}\d]|(?:int|ext|est)[. ])/iu.test(line) || isHeading(line);

export function readFountain(text: string): Omit<Script, 'source'> {
  const blocks = toBlocks(text);
  const titlePage = readTitleKeys(TITLE_KEY.test(blocks[0]?.[0] ?? '') ? (blocks.shift() ?? []) : []);
  const builder = new SceneBuilder();
  for (const block of blocks) {
    const lines = block.map((line) => withoutEmphasis(line.trim()));
    while (UNPRINTED.test(lines[0] ?? '')) lines.shift();
    if (lines.length > 0 && opensScene(lines[0])) builder.heading(lines.splice(0, 1)[0].replace(/^\.|#[\w.-]+#$/g, ''));
    if (lines.length === 0 || (lines.length === 1 && isTransition(lines[0]))) continue;
    if (isCue(lines)) {
      builder.cue(lines[0].replace(/^@|\^$/g, ''), lines[0].endsWith('^'));
      for (const line of lines.slice(1)) builder.append(line.replace(/^~/, ''));
    } else builder.action(lines.map((line) => line.replace(/^[!~]|^>(.*)<$/, '$1')).join(' '));
  }
  return { ...titlePage, scenes: builder.finish() };
}
