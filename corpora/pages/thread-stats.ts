// The page of `threads --stats`: Chang, Chen & Bamman's Figures 3 and 4, and the tables behind them.
import { groupBy } from '../group-by.js';
import { sumOf } from '../numbers.js';
import type { Estimate, FloorShare, GroupShare, PeriodLength, ThreadStats, TitleLength } from '../threads/stats.js';
import { count, plural, signed } from '../wording.js';
import { intervalBars, plot } from './charts.js';
import { type Content, html, type Markup } from './html.js';
import { card, reportPage, section, table, tiles } from './report.js';

const MOST_SPEAKERS = 15;
const YEARS = { title: 'year', format: String, whole: true };

type Format = (value: number) => string;
const length: Format = (value) => value.toFixed(1);
const points: Format = (value) => signed(value, 1);
const interval = ({ low, high }: Estimate, format: Format): string =>
  low === null || high === null ? 'none' : `${format(low)} to ${format(high)}`;
const nameOf = ({ title, document }: TitleLength): string => title ?? document;
const keyOf = ({ source, document }: { source: string; document: string }): string => `${source}\t${document}`;

function lengthOverTime(periods: readonly PeriodLength[]): Markup {
  const title = 'Thread length over the years';
  if (periods.length === 0)
    return card(title, 'Figure 3 of the paper needs the years of the titles, and none has one.', '');
  const chart = plot({
    x: YEARS,
    y: { title: 'lines in a thread', format: (value) => count(value), include: [0] },
    points: periods.map(({ from, to, titles, meanLength }) => ({
      ...meanLength,
      x: (from + to) / 2,
      label: `${from} to ${to}: ${length(meanLength.value)} lines, ${plural(titles, 'title')}`,
    })),
  });
  return card(
    title,
    'Figure 3 of the paper: the mean of the titles in each period, with 95% intervals.',
    chart,
    'half',
  );
}

function floorOverTime(groups: readonly GroupShare[]): Content {
  const byGroup = groupBy(
    groups.filter(({ year }) => year !== null),
    ({ group }) => group,
  );
  if (byGroup.size === 0)
    return card(
      'Who starts threads, over the years',
      'Figure 4 of the paper needs years, and a group for the speakers.',
      '',
    );
  // Two groups mirror each other, so one chart is drawn: that of the group with fewer lines, as in the paper.
  const linesOf = (years: GroupShare[]) => sumOf(years, ({ lines }) => lines);
  const drawn = [...byGroup].sort(([, a], [, b]) => linesOf(a) - linesOf(b));
  return drawn.slice(0, drawn.length === 2 ? 1 : undefined).map(([group, years]) => {
    const chart = plot({
      x: YEARS,
      y: { title: 'starts less lines, in points', format: (value) => signed(value, Number(!Number.isInteger(value))) },
      guide: { label: 'as many starts as their lines would give', at: () => 0 },
      points: years.map(({ year, titles, difference }) => ({
        ...difference,
        x: Number(year),
        label: `${year}: ${points(difference.value)}, ${plural(titles, 'title')}`,
      })),
    });
    const caption =
      'Figure 4 of the paper: their share of thread starts less their share of lines, with 95% intervals.';
    return card(`Threads started by: ${group}`, caption, chart, 'half');
  });
}

function floorTable<Row extends FloorShare>(heading: string, rows: readonly Row[], name: (row: Row) => string): Markup {
  const bars = intervalBars(
    rows.map(({ difference }) => difference),
    0,
  );
  return table(
    [heading, 'Difference', '', '95% interval', 'Starts', 'Share of starts', 'Lines', 'Share of lines'],
    rows.map((row, i) => [
      name(row),
      points(row.difference.value),
      bars[i],
      interval(row.difference, points),
      count(row.threadsStarted),
      `${row.startShare.toFixed(1)}%`,
      count(row.lines),
      `${row.lineShare.toFixed(1)}%`,
    ]),
  );
}

function lengthTable(titles: readonly TitleLength[]): Markup {
  const bars = intervalBars(titles.map(({ meanLength }) => meanLength));
  const rows = titles.map((title, i) => [
    nameOf(title),
    length(title.meanLength.value),
    bars[i],
    interval(title.meanLength, length),
    title.year,
    count(title.threads),
    count(title.lines),
  ]);
  return table(['Title', 'Lines a thread', '', '95% interval', 'Year', 'Threads', 'Lines'], rows);
}

function speakerTables({ titles, speakers }: ThreadStats): Markup[] {
  const casts = groupBy(speakers, keyOf);
  return titles.flatMap((title, i) => {
    const cast = casts.get(keyOf(title));
    if (!cast) return [];
    const cut = cast.length > MOST_SPEAKERS && `: the ${MOST_SPEAKERS} of ${cast.length} speakers with most lines`;
    const rows = floorTable('Speaker', cast.slice(0, MOST_SPEAKERS), ({ speaker }) => speaker);
    return html`<details${i === 0 && ' open'}><summary><bdi>${nameOf(title)}</bdi>${cut}</summary>${rows}</details>`;
  });
}

export function statsPage(stats: ThreadStats): string {
  const { titles, periods, groups } = stats;
  const total = (key: 'lines' | 'threads') => sumOf(titles, (title) => title[key]);
  const overall = groups.filter(({ year }) => year === null);
  const casts = speakerTables(stats);
  const floor = 'The share of thread starts less the share of lines, in points. Faint where the interval holds zero.';
  const overTime = titles.length > 1 && [lengthOverTime(periods), floorOverTime(groups)];
  return reportPage(
    'Conversation threads',
    section(
      titles.length === 1 ? nameOf(titles[0]) : plural(titles.length, 'title'),
      'How long conversations run and who starts them, after Chang, Chen and Bamman (2023).',
      tiles(
        [count(total('lines')), 'lines'],
        [count(total('threads')), 'threads'],
        [length(total('lines') / Math.max(1, total('threads'))), 'lines a thread'],
      ),
      overTime,
      overall.length > 0 &&
        card(
          'Who starts threads, by group',
          floor,
          floorTable('Group', overall, ({ group }) => group),
        ),
      casts.length > 0 && card('Who starts threads, by speaker', floor, casts),
      card('Thread length by title', 'Intervals come from resampling scenes.', lengthTable(titles)),
    ),
  );
}
