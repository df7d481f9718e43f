/** Spreadsheets run a cell that starts so as a formula, even in quotes. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

export const keepAsText = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);

export type CsvValue = string | number | null | undefined;

/** Without this mark Excel reads UTF-8 as the machine's legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';

function cell(value: CsvValue): string {
  if (typeof value !== 'string') return String(value ?? '');
  return `"${keepAsText(value).replaceAll('"', '""')}"`;
}

/** A row of RFC 4180 in which text stays text. */
export const csvRow = (values: readonly CsvValue[]): string => `${values.map(cell).join(',')}\r\n`;

export const csvHeader = (columns: readonly string[]): string => `${BYTE_ORDER_MARK}${columns.join(',')}\r\n`;
