import { getDocumentProxy } from 'unpdf';
import { InputError } from '../errors.js';
import { quantile } from '../numbers.js';

/** A run of text, in points from the bottom left of the page. */
interface Run {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
}

const MAX_PAGES = 2000;
/** No page of a script is wider, so a stray coordinate cannot fill memory with spaces. */
const MAX_COLUMN = 300;

function groupRows(runs: Run[]): Run[][] {
  const rows: Run[][] = [];
  for (const run of runs.sort((a, b) => b.y - a.y)) {
    const row = rows.at(-1);
    if (row && row[0].y - run.y < run.size / 2) row.push(run);
    else rows.push([run]);
  }
  return rows.map((row) => row.sort((a, b) => a.x - b.x));
}

function typeRow(row: readonly Run[], pitch: number): string {
  let line = '';
  let end = -Infinity;
  for (const run of row) {
    const gap = (run.x - end) / pitch;
    if (gap > 1.5) line = `${line && `${line}  `}`.padEnd(Math.min(Math.round(run.x / pitch), MAX_COLUMN));
    else if (gap > 0.25) line += ' ';
    line += run.text;
    end = run.x + run.width;
  }
  return line;
}

/** Sets the pages as a typewriter would: columns become indents, and space between lines a blank line. */
function typePages(pages: Run[][]): string {
  const pitch =
    quantile(
      pages.flat().map((run) => run.width / run.text.length),
      0.5,
    ) || 1;
  const rowsOfPages = pages.map(groupRows);
  const drops = rowsOfPages.flatMap((rows) => rows.slice(1).map((row, i) => rows[i][0].y - row[0].y));
  const leading = Math.min(
    quantile(drops, 0.1),
    1.6 *
      quantile(
        pages.flat().map((run) => run.size),
        0.5,
      ),
  );
  const typed = rowsOfPages.map((rows) =>
    rows.map((row, i) => (i > 0 && rows[i - 1][0].y - row[0].y > leading * 1.4 ? '\n' : '') + typeRow(row, pitch)),
  );
  return typed.map((rows) => rows.join('\n')).join('\n\n');
}

async function readRuns(bytes: Uint8Array, source: string): Promise<Run[][]> {
  // The library takes its buffer over, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  try {
    if (pdf.numPages > MAX_PAGES) throw new InputError(source, `more than the limit of ${MAX_PAGES} pages for a PDF`);
    const pages: Run[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(
        items.flatMap((item) => {
          if (!('str' in item) || !item.str.trim()) return [];
          const [scale, slant, , , x, y] = item.transform;
          // Watermarks run across the page.
          const level = Math.abs(slant) < Math.abs(scale) / 10;
          return level ? [{ text: item.str, x, y, width: item.width, size: item.height }] : [];
        }),
      );
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** The text layer of a PDF, with its layout kept. */
export async function pdfToText(bytes: Uint8Array, source: string): Promise<string> {
  const pages = await readRuns(bytes, source).catch((error: Error) => {
    if (error instanceof InputError) throw error;
    const locked = error.name === 'PasswordException';
    throw new InputError(source, locked ? 'the PDF needs a password' : `damaged PDF: ${error.message}`);
  });
  if (pages.every((runs) => runs.length === 0)) {
    throw new InputError(source, 'the PDF has no text layer; run OCR on it first');
  }
  return typePages(pages);
}
