// Chang, Chen & Bamman's annotation files: tab-separated with no quoting, a row for each sentence.
import { InputError } from '../errors.js';
import { groupBy } from '../group-by.js';
import { type AnnotatedScene, addLine, type Drama, type DramaScene } from './drama.js';

// `line_no` and `turn_line_no` are never read, nor `line_type` but for headings. They are the parser's first guesses,
// and where they differ from `new_line_no` they show what the annotators corrected, which no other script would.
const COLUMNS = ['filename', 'scene_id', 'new_line_no', 'speaker_label', 'line_text'] as const;
type Row = Record<(typeof COLUMNS)[number] | 'title' | 'line_type' | 'anno', string> & { number: number };

const HEADER_REACH = 4096;
const LINE_END = /\r\n?|\n/;

const columnName = (cell: string): string => (cell.toLowerCase().match(/[a-z]+/g) ?? []).join('_');

const isHeader = (line: string): boolean => {
  const names = line.split(/[\t,;]/).map(columnName);
  return COLUMNS.filter((name) => names.includes(name)).length >= 2;
};

/** Whether the text opens with a header row like that of the authors' files. */
export const isThreadTsv = (text: string): boolean => text.slice(0, HEADER_REACH).split(LINE_END).some(isHeader);

/** The titles of an annotation file, without their annotations. */
export function parseThreadTsv(text: string, source: string): Drama[] {
  return Array.from(
    groupBy(sceneRows(text, source), (rows) => rows[0].filename),
    ([document, scenes]) => {
      const { title } = scenes[0][0];
      const about = { source, document, title: title || null, year: yearOf(title), lang: 'und' };
      return { ...about, scenes: scenes.map((rows) => toScene(rows, source)) };
    },
  );
}

/** The scenes of an annotation file, each with the parents that its `anno` column gives. */
export function parseAnnotations(text: string, source: string): AnnotatedScene[] {
  return sceneRows(text, source).map((rows) => {
    const scene = toScene(rows, source);
    const indexOf = new Map(scene.lines.map(({ id }, i) => [id, i]));
    const parents = rows.filter(isSpeech).map(({ anno, number }, i) => {
      const parent = /^T\d*$/i.test(anno) ? i : indexOf.get(anno);
      if (parent !== undefined) return parent;
      const fault = anno ? `is "${anno}"` : 'is empty';
      throw new InputError(source, `anno ${fault}: expected T<n> or the new_line_no of speech in this scene`, number);
    });
    return { document: rows[0].filename, lang: 'und', scene, parents };
  });
}

const isSpeech = (row: Row): boolean => /^D/i.test(row.new_line_no);

/** As Wikipedia tells films apart: `The Wrestler (2008 film)`. */
const yearOf = (title: string): number | null => Number(/\(((?:19|20)\d\d)\b[^()]*\)$/.exec(title)?.[1]) || null;

function toScene(rows: Row[], source: string): DramaScene {
  const scene: DramaScene = { id: rows[0].scene_id, heading: null, lines: [] };
  const ids = new Set<string>();
  let directions: string[] = [];
  for (const row of rows) {
    const { new_line_no: id, line_text: text } = row;
    if (isSpeech(row)) {
      if (ids.has(id)) throw new InputError(source, `new_line_no ${id} stands twice in scene ${scene.id}`, row.number);
      ids.add(id);
      addLine(scene, { id, speaker: row.speaker_label || null, text, directions });
      directions = [];
    } else if (/^scene/i.test(row.line_type)) scene.heading ??= text;
    else if (text) directions.push(text);
  }
  return scene;
}

/** The rows of each scene that has speech. */
function sceneRows(text: string, source: string): Row[][] {
  const scenes = groupBy(readRows(text, source), (row) => `${row.filename}\t${row.scene_id}`);
  const spoken = [...scenes.values()].filter((rows) => rows.some(isSpeech));
  if (!spoken.some((rows) => rows.some((row) => isSpeech(row) && row.line_text))) {
    throw new InputError(source, 'no speech: no row has a new_line_no that starts with D, and a line_text');
  }
  return spoken;
}

const QUOTED = /^"(?:[^"]|"")*"$/;

/** The format has no quoting, but a spreadsheet quotes every cell that has a quote or a comma, or else all cells. */
function splitCells(lines: readonly string[]): string[][] {
  const rows = lines.map((line) => line.split('\t'));
  const withQuotes = rows.flatMap((cells) => cells.filter((cell) => cell.includes('"')));
  const quotesAll = lines[0].includes('"');
  if (!withQuotes.every((cell) => QUOTED.test(cell) && (quotesAll || /""|,/.test(cell)))) return rows;
  return rows.map((cells) => cells.map((cell) => (cell[0] === '"' ? cell.slice(1, -1).replaceAll('""', '"') : cell)));
}

function* readRows(text: string, source: string): Generator<Row> {
  const lines = text.split(LINE_END);
  const at = Math.max(0, lines.findIndex(isHeader));
  const rows = splitCells(lines.slice(at));
  const header = rows[0].map(columnName);
  const width = header.findLastIndex(Boolean) + 1;
  if (width === 1 && isHeader(lines[at])) throw new InputError(source, 'the columns must be separated by tabs', at + 1);
  const missing = COLUMNS.filter((name) => !header.includes(name));
  if (missing.length > 0)
    throw new InputError(source, `not thread annotations: no ${missing.join(', ')} column`, at + 1);
  for (let i = at + 1; i < lines.length; i++) {
    const cells = rows[i - at];
    if (lines[i].trim() === '' || lines[i].trim() === lines[at].trim()) continue;
    if (cells.length < width || cells.slice(width).some((cell) => cell.trim())) {
      throw new InputError(source, `${cells.length} columns where the header has ${width}`, i + 1);
    }
    const cell = (name: string) => cells[header.indexOf(name)]?.trim() ?? '';
    yield {
      filename: cell('filename'),
      title: cell('title'),
      scene_id: cell('scene_id'),
      line_type: cell('line_type'),
      new_line_no: cell('new_line_no'),
      speaker_label: cell('speaker_label'),
      anno: cell('anno'),
      line_text: cell('line_text'),
      number: i + 1,
    };
  }
}
