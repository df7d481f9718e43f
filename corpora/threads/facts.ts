// The user's CSV of what scripts do not say: the groups of speakers and the years of titles.
import { type CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../errors.js';

export interface Fact {
  /** A document's name, title or path. Empty for a group that holds in every title. */
  document: string;
  speaker: string;
  group: string;
  year: number | null;
  line: number;
}

const COLUMNS = ['document', 'speaker', 'group', 'year'] as const;
const OTHER_NAMES = new Map([
  ['title', 'document'],
  ['filename', 'document'],
  ['character', 'speaker'],
  ['gender', 'group'],
]);
const HEADER = /^.*\b(?:group|gender|year)\b.*$/gim;

function columnsOf(header: readonly string[]): number[] | null {
  const names = header.map((name) => name.toLowerCase());
  const columns = COLUMNS.map((column) =>
    names.includes(column) ? names.indexOf(column) : names.findIndex((name) => OTHER_NAMES.get(name) === column),
  );
  const [document, speaker, group, year] = columns.map((index) => index >= 0);
  return (speaker && group) || (document && year) ? columns : null;
}

function readRows(text: string, source: string): { cells: string[]; line: number }[] {
  const header = text.match(HEADER)?.find((line) => /[,;\t|]/.test(line)) ?? '';
  const rows: { cells: string[]; line: number }[] = [];
  try {
    parse(text, {
      delimiter: /[,;\t|]/.exec(header)?.[0] ?? ',',
      record_delimiter: ['\r\n', '\n', '\r'],
      bom: true,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record: (cells: string[], { lines }) =>
        void rows.push({ cells: cells.map((cell) => cell.trim()), line: lines }),
    });
  } catch (error) {
    throw new InputError(source, `not CSV: ${(error as CsvError).message}`);
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** Reads rows of `document,speaker,group,year`, in any order. Either of the two facts may be left out. */
export function parseFacts(text: string, source: string): Fact[] {
  const rows = readRows(text, source);
  const at = rows.findIndex(({ cells }) => columnsOf(cells));
  if (at < 0) throw new InputError(source, 'no header row with the columns speaker and group, or document and year');
  const header = rows[at].cells;
  const columns = columnsOf(header) as number[];
  const facts = rows.slice(at + 1).flatMap(({ cells, line }): Fact[] => {
    const refuse = (reason: string) => new InputError(source, reason, line);
    if (cells.join() === header.join()) return [];
    if (cells.slice(header.length).some(Boolean))
      throw refuse(`${cells.length} columns where the header has ${header.length}`);
    const [document, speaker, group, year] = columns.map((index) => cells[index] ?? '');
    if (year && !/^[12]\d{3}(?:[.,]0+)?$/.test(year)) throw refuse(`the year "${year}" is not four digits`);
    if (year && !document) throw refuse('a year with no document');
    if (group && !speaker) throw refuse('a group with no speaker');
    return group || year ? [{ document, speaker, group, year: year ? Number(year.slice(0, 4)) : null, line }] : [];
  });
  if (facts.length === 0) throw new InputError(source, 'no row gives a group or a year');
  return facts;
}
