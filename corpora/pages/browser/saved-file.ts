// The reader's corrections as a file that `train` and `eval` take. The model's unchecked guesses stay out of it.

import { withoutExtension } from '../../file-names.js';
import { formatLabelled, parseLabelled } from '../../labelled-format.js';
import { plural } from '../../wording.js';
import type { ThreadsData, TurnsData } from '../page-data.js';
import type { Corrections } from './corrections.js';

export interface SavedFile {
  name: string;
  text: string;
  /** How much of the document it labels. */
  extent: string;
}

/** Null while nothing has been checked. */
export function savedFile(corrections: Corrections): SavedFile | null {
  const { data } = corrections;
  const stem = withoutExtension(data.name).replace(/^-$/, 'subtitles');
  return data.unit === 'turn'
    ? labelledCorpus(corrections, data, `${stem}.corrected.jsonl`)
    : annotations(corrections, data, `${stem}.corrected.tsv`);
}

function labelledCorpus({ lines, turnOf }: Corrections, data: TurnsData, name: string): SavedFile | null {
  const newTurn = lines.map(({ starts, checked }, i) => (i > 0 && checked ? starts : null));
  const speakers = lines.map(({ named }, i) => (named ? turnOf[i].speaker : null));
  const checked = newTurn.filter((label) => label !== null).length;
  if (checked === 0 && !speakers.some(Boolean)) return null;
  return {
    name,
    text: formatLabelled({ ...parseLabelled(data.corpus, data.name), speakers, newTurn }),
    extent: `${checked} of ${plural(lines.length - 1, 'boundary', 'boundaries')}`,
  };
}

const COLUMNS = ['filename', 'title', 'scene_id', 'line_type', 'new_line_no', 'speaker_label', 'anno', 'line_text'];

function annotations(corrections: Corrections, data: ThreadsData, name: string): SavedFile | null {
  const scenes = data.scenes.filter(({ first }) => corrections.lines[first].checked);
  if (scenes.length === 0) return null;
  const rows = [COLUMNS];
  for (const { id, heading, first, end } of scenes) {
    const add = (...cells: string[]) => rows.push([data.name, data.title ?? '', id, ...cells]);
    if (heading) add('SCENE', id.replace(/^(?!S)/, 'S'), '', '', heading);
    for (let i = first; i < end; i++) {
      const parent = corrections.parentOf(i);
      const anno = parent === i ? `T${corrections.threads[i] + 1}` : data.lines[parent].id;
      for (const note of data.lines[i].notes) add('ACTION', `A${rows.length}`, '', '', note);
      add('DIALOGUE', data.lines[i].id, corrections.lines[i].speaker ?? '', anno, data.lines[i].text);
    }
  }
  return {
    name,
    // The format has no quoting. Its reader trims cells, so a space is free to keep a spreadsheet from seeing a formula.
    text: rows.map((cells) => `${cells.map(asCell).join('\t')}\n`).join(''),
    extent: `${scenes.length} of ${plural(data.scenes.length, 'scene')}`,
  };
}

const asCell = (text: string): string => text.replace(/[\t\r\n]/g, ' ').replace(/^(?=[=+\-@"])/, ' ');
