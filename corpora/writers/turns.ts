// The formats with a record for each turn.

import type { Dialogue, Turn } from '../dialogue.js';
import type { Aside } from '../document.js';
import { markAside } from './asides.js';
import { csvHeader, csvRow } from './csv.js';
import type { FileWriter, WriterOptions } from './writer.js';

type Row = Turn | Aside;

const isAside = (row: Row): row is Aside => 'kind' in row;

/** The turns, and if asked for each aside before the first turn that starts after it. */
function rowsOf({ turns, document: { asides } }: Dialogue, { keepNonSpeech }: WriterOptions): readonly Row[] {
  if (!keepNonSpeech) return turns;
  const place = (row: Row) => (isAside(row) ? row.before : row.first);
  return [...asides, ...turns].sort((a, b) => place(a) - place(b));
}

function toRecord(row: Row, { keepNonSpeech }: WriterOptions) {
  const { start, end, text } = row;
  if (isAside(row))
    return { turn: null, start, end, speaker: null, text, confidence: null, sentences: [], kind: row.kind };
  const { turn, speaker, confidence, sentences } = row;
  return { turn, start, end, speaker, text, confidence, sentences, kind: keepNonSpeech ? 'speech' : undefined };
}

export const text: FileWriter = {
  separator: '\n',
  write(dialogue, options) {
    const lines = rowsOf(dialogue, options).map((row) =>
      isAside(row) ? `${markAside(row)}\n` : `${row.speaker ? `${row.speaker}:` : '-'} ${row.text}\n`,
    );
    return (options.several ? `==> ${dialogue.document.source} <==\n` : '') + lines.join('');
  },
};

export const jsonl: FileWriter = {
  write(dialogue, options) {
    const { source, lang, film } = dialogue.document;
    // What every line repeats is serialised once.
    const opening = `{"source":${JSON.stringify(source)},`;
    const closing = `,${JSON.stringify({ lang, model: dialogue.model, film: film ?? undefined }).slice(1)}\n`;
    let lines = '';
    for (const row of rowsOf(dialogue, options))
      lines += opening + JSON.stringify(toRecord(row, options)).slice(1, -1) + closing;
    return lines;
  },
};

export const json: FileWriter = {
  header: '[\n',
  separator: ',\n',
  footer: '\n]\n',
  write(dialogue, options) {
    const { source, lang, film } = dialogue.document;
    const turns = rowsOf(dialogue, options).map((row) => toRecord(row, options));
    return JSON.stringify({ source, lang, model: dialogue.model, film: film ?? undefined, turns }, null, 2);
  },
};

export const csv: FileWriter = {
  header: csvHeader(['source', 'turn', 'start', 'end', 'speaker', 'text', 'confidence', 'kind', 'lang', 'model']),
  write(dialogue, options) {
    const { source, lang } = dialogue.document;
    return rowsOf(dialogue, options)
      .map((row) => {
        const { turn, start, end, speaker, text, confidence, kind = 'speech' } = toRecord(row, options);
        return csvRow([source, turn, start, end, speaker, text, confidence, kind, lang, dialogue.model]);
      })
      .join('');
  },
};
