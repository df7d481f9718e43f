// Thread evaluations and statistics as text.

import { layOut } from '../../corpora/text-table.js';
import type { Estimate, FloorShare, ThreadStats } from '../../corpora/threads/stats.js';
import { count, plural, signed } from '../../corpora/wording.js';
import type { ThreadEvaluation } from './evaluate.js';
import type { Metric } from './metrics.js';
import { documentName } from './read.js';

const HEADINGS: Record<Metric, string> = {
  link: 'Link acc.',
  ari: 'ARI',
  oneMinusVi: '1-VI',
  shenF1: 'Shen F1',
  oneToOne: '1-1',
  exactF1: 'Exact match F1',
};

/** In the layout of the paper's Table 3. */
export function formatThreadEvaluation({ titles, scenes, lines, threads, rows }: ThreadEvaluation): string {
  const points = (share: number) => (100 * share).toFixed(1);
  const body = rows.map(({ name, scores }) => [
    name,
    ...Object.values(scores).map(({ value, interval }) => `${points(value)} [${interval.map(points).join('-')}]`),
  ]);
  const sizes = [plural(titles, 'title'), plural(scenes, 'scene'), plural(lines, 'line'), plural(threads, 'thread')];
  return `${sizes.join(', ')}; 95% intervals over scenes\n\n${layOut([['Model', ...Object.values(HEADINGS)], ...body])}\n`;
}

const estimate = ({ value, low, high }: Estimate, show = (figure: number) => figure.toFixed(1)): string[] => [
  show(value),
  low === null || high === null ? '' : `[${show(low)}, ${show(high)}]`,
];

const FLOOR = ['Lines', 'Started', '% of lines', '% of starts', 'Difference', '95% interval'];
const floor = ({ lines, threadsStarted, lineShare, startShare, difference }: FloorShare): string[] => [
  count(lines),
  count(threadsStarted),
  lineShare.toFixed(1),
  startShare.toFixed(1),
  ...estimate(difference, (figure) => signed(figure, 1)),
];

const LENGTH = ['Lines a thread', '95% interval'];

export function formatThreadStats({ titles, periods, speakers, groups }: ThreadStats): string {
  // A folder for each title often holds files of one name.
  const namesRepeat = new Set(titles.map(({ document }) => document)).size < titles.length;
  const nameOf = ({ source, document }: { source: string; document: string }) =>
    namesRepeat && document === documentName(source) ? source : document;
  const table = (heading: string, columns: string[], rows: string[][], words: number) =>
    rows.length > 0 ? [`${heading}\n${layOut([columns, ...rows], words)}\n`] : [];
  return [
    ...table(
      'Thread length by title',
      ['Document', 'Year', 'Lines', 'Threads', ...LENGTH],
      titles.map((row) => [
        nameOf(row),
        String(row.year ?? ''),
        count(row.lines),
        count(row.threads),
        ...estimate(row.meanLength),
      ]),
      2,
    ),
    ...table(
      'Thread length by period',
      ['Period', 'Titles', ...LENGTH],
      periods.map((row) => [`${row.from}-${row.to}`, count(row.titles), ...estimate(row.meanLength)]),
      1,
    ),
    ...table(
      'Threads started by speaker',
      ['Document', 'Speaker', 'Group', ...FLOOR],
      speakers.map((row) => [nameOf(row), row.speaker, row.group ?? '', ...floor(row)]),
      3,
    ),
    ...table(
      'Threads started by group',
      ['Group', 'Year', 'Titles', ...FLOOR],
      groups.map((row) => [row.group, String(row.year ?? 'all'), count(row.titles), ...floor(row)]),
      2,
    ),
  ].join('\n');
}
