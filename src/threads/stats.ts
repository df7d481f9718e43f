// The two analyses of Chang, Chen & Bamman's section 6: how long threads are, and who starts them.
import { groupBy } from '../../corpora/group-by.js';
import { sumOf } from '../../corpora/numbers.js';
import { namesSpeakers, type ThreadedDrama, type ThreadedLine } from '../../corpora/threads/drama.js';
import type {
  Estimate,
  FloorShare,
  GroupShare,
  PeriodLength,
  ThreadStats,
  TitleLength,
} from '../../corpora/threads/stats.js';
import { confidenceIntervals } from '../evaluation/bootstrap.js';
import { type Input, readText } from '../io/input.js';
import type { Items } from '../io/write-with.js';
import type { Reporting } from '../reporting.js';
import { FactBook } from './fact-book.js';

export interface StatsOptions extends Reporting {
  /** A CSV of `document,speaker,group,year`. */
  groups?: Input;
  /** Of the bootstrap: 1 by default. */
  seed?: number;
}

const PERIOD_YEARS = 5;
const SAMPLES = 1000;

/** What one speaker or group says in one scene or title. */
interface Talk {
  name: string;
  lines: number;
  starts: number;
}

function estimates<Unit>(
  units: readonly Unit[],
  figures: (units: readonly Unit[]) => number[],
  seed?: number,
): Estimate[] {
  const ranges = units.length > 1 ? confidenceIntervals(units, figures, { seed, samples: SAMPLES }) : [];
  return figures(units).map((value, k) => ({ value, low: ranges[k]?.[0] ?? null, high: ranges[k]?.[1] ?? null }));
}

const merge = (talks: readonly Talk[]): Talk[] =>
  [...groupBy(talks, ({ name }) => name)].map(([name, own]) => ({
    name,
    lines: sumOf(own, (talk) => talk.lines),
    starts: sumOf(own, (talk) => talk.starts),
  }));

const talkOf = (lines: readonly ThreadedLine[], nameOf: (speaker: string) => string | null): Talk[] =>
  merge(
    lines.flatMap(({ speaker, parent }) => {
      const name = speaker && nameOf(speaker);
      return name ? [{ name, lines: 1, starts: Number(parent === null) }] : [];
    }),
  );

/** Each name's shares, with the most lines first. */
function floorShares(units: readonly Talk[][], seed?: number): (FloorShare & { name: string })[] {
  const totals = merge(units.flat()).sort((a, b) => b.lines - a.lines);
  const indexOf = new Map(totals.map(({ name }, k) => [name, k]));
  const indexed = units
    .filter((unit) => unit.length > 0)
    .map((unit) => unit.map(({ name, lines, starts }) => ({ k: indexOf.get(name) as number, lines, starts })));
  const sharesOf = (drawn: readonly (typeof indexed)[number][]) => {
    const [lines, starts] = [new Float64Array(totals.length), new Float64Array(totals.length)];
    let [allLines, allStarts] = [0, 0];
    for (const unit of drawn) {
      for (const talk of unit) {
        lines[talk.k] += talk.lines;
        starts[talk.k] += talk.starts;
        allLines += talk.lines;
        allStarts += talk.starts;
      }
    }
    return totals.map((_, k) => ({
      lineShare: (100 * lines[k]) / allLines,
      startShare: allStarts && (100 * starts[k]) / allStarts,
    }));
  };
  const differences = estimates(
    indexed,
    (drawn) => sharesOf(drawn).map((share) => share.startShare - share.lineShare),
    seed,
  );
  return sharesOf(indexed).map((shares, k) => {
    const { name, lines, starts } = totals[k];
    return { name, lines, threadsStarted: starts, ...shares, difference: differences[k] };
  });
}

function titleLength(
  { source, document, title, scenes }: ThreadedDrama,
  year: number | null,
  seed?: number,
): TitleLength {
  const units = scenes.map(({ lines }) => ({
    lines: lines.length,
    threads: sumOf(lines, ({ parent }) => Number(parent === null)),
  }));
  const countsOf = (drawn: readonly (typeof units)[number][]) => [
    sumOf(drawn, (unit) => unit.lines),
    sumOf(drawn, (unit) => unit.threads),
  ];
  const [lines, threads] = countsOf(units);
  const [meanLength] = estimates(units, (drawn) => [countsOf(drawn).reduce((a, b) => a / b)], seed);
  return { source, document, title, year, lines, threads, meanLength };
}

/** The items that have a year, by `keyOf` that year, in rising order. */
const byYear = <T extends { year: number | null }>(items: readonly T[], keyOf = (year: number) => year) =>
  [
    ...groupBy(
      items.filter(({ year }) => year !== null),
      ({ year }) => keyOf(year as number),
    ),
  ].sort(([a], [b]) => a - b);

const periodLengths = (titles: readonly TitleLength[], seed?: number): PeriodLength[] =>
  byYear(titles, (year) => year - (year % PERIOD_YEARS)).map(([from, own]) => {
    const [meanLength] = estimates(
      own,
      (drawn) => [sumOf(drawn, (title) => title.meanLength.value) / drawn.length],
      seed,
    );
    return { from, to: from + PERIOD_YEARS - 1, titles: own.length, meanLength };
  });

interface GroupedTitle {
  year: number | null;
  scenes: Talk[][];
}

function groupShares(titles: readonly GroupedTitle[], year: number | null, seed?: number): GroupShare[] {
  const byTitle = titles.map(({ scenes }) => merge(scenes.flat()));
  return floorShares(titles.length === 1 ? titles[0].scenes : byTitle, seed).map(({ name, ...share }) => ({
    group: name,
    year,
    titles: byTitle.filter((talks) => talks.some((talk) => talk.name === name)).length,
    ...share,
  }));
}

async function openFacts(groups?: Input): Promise<FactBook> {
  if (groups === undefined) return new FactBook();
  const [{ text, source }, { parseFacts }] = await Promise.all([
    readText(groups),
    import('../../corpora/threads/facts.js'),
  ]);
  return new FactBook(parseFacts(text, source), source);
}

/**
 * Thread length by title and period, and the share of threads that each speaker and group starts.
 *
 * @example
 * const { periods, groups } = await threadStats(threadCorpus(['scripts/']), { groups: 'cast.csv' });
 */
export async function threadStats(dramas: Items<ThreadedDrama>, options: StatsOptions = {}): Promise<ThreadStats> {
  const { seed, onWarning } = options;
  const facts = await openFacts(options.groups);
  const titles: TitleLength[] = [];
  const speakers: ThreadStats['speakers'] = [];
  const grouped: GroupedTitle[] = [];
  for await (const drama of dramas) {
    const { source, document } = drama;
    const year = facts.yearOf(drama);
    titles.push(titleLength(drama, year, seed));
    if (!namesSpeakers(drama.scenes))
      onWarning?.(`${source} names few or no speakers: to see who starts threads, name them with project-speakers`);
    const groups = new Map<string, string | null>();
    const bySpeaker = drama.scenes.map(({ lines }) => talkOf(lines, (speaker) => speaker));
    for (const { name, ...share } of floorShares(bySpeaker, seed)) {
      const group = facts.groupOf(drama, name);
      groups.set(name, group);
      speakers.push({ source, document, speaker: name, group, ...share });
    }
    const scenes = drama.scenes.map(({ lines }) => talkOf(lines, (speaker) => groups.get(speaker) ?? null));
    if (scenes.some((talks) => talks.length > 0)) grouped.push({ year, scenes });
  }
  const warning = facts.unused();
  if (warning) onWarning?.(warning);
  return {
    titles,
    periods: periodLengths(titles, seed),
    speakers,
    groups: [
      ...groupShares(grouped, null, seed),
      ...byYear(grouped).flatMap(([year, own]) => groupShares(own, year, seed)),
    ],
  };
}
