import { InputError } from '../../corpora/errors.js';
import { fileNameOf } from '../../corpora/file-names.js';
import { groupBy } from '../../corpora/group-by.js';
import type { Drama } from '../../corpora/threads/drama.js';
import type { Fact } from '../../corpora/threads/facts.js';

/** Names match whatever their case and spacing. */
const keyOf = (name: string): string =>
  name.normalize('NFKC').replaceAll('’', "'").replace(/\s+/g, ' ').trim().toLowerCase();

/** Looks up the user's groups and years, and knows which rows were of no use. */
export class FactBook {
  private readonly groups: Map<string, Fact[]>;
  private readonly years: Map<string, Fact[]>;
  private readonly used = new Set<Fact>();
  /** `Woman` and `woman` are one group, spelled as it first was. */
  private readonly spellings: Map<string, Fact[]>;

  constructor(
    private readonly facts: readonly Fact[] = [],
    private readonly source = '',
  ) {
    const grouped = facts.filter(({ group }) => group);
    this.groups = groupBy(grouped, ({ document, speaker }) => `${keyOf(document)}\n${keyOf(speaker)}`);
    this.spellings = groupBy(grouped, ({ group }) => keyOf(group));
    this.years = groupBy(
      facts.filter(({ year }) => year !== null),
      ({ document }) => keyOf(document),
    );
  }

  yearOf(drama: Drama): number | null {
    const rows = namesOf(drama).flatMap((name) => this.years.get(name) ?? []);
    for (const row of rows) if (!row.group) this.used.add(row);
    return this.agreed(rows, 'year')?.year ?? drama.year;
  }

  /** A row for this title wins over one for every title. */
  groupOf(drama: Drama, speaker: string): string | null {
    const [own, general] = [namesOf(drama), ['']].map((names) =>
      names.flatMap((name) => this.groups.get(`${name}\n${keyOf(speaker)}`) ?? []),
    );
    for (const row of [...own, ...general]) this.used.add(row);
    const row = this.agreed(own, 'group') ?? this.agreed(general, 'group');
    return row ? (this.spellings.get(keyOf(row.group)) as Fact[])[0].group : null;
  }

  /** A warning, if some rows matched nothing. */
  unused(): string | undefined {
    const rows = this.facts.filter((fact) => !this.used.has(fact));
    if (rows.length === 0) return undefined;
    const { line, document, speaker } = rows[0];
    const others = rows.length > 1 ? `, nor do ${rows.length - 1} more rows` : '';
    return `${this.source}:${line}: "${[document, speaker].filter(Boolean).join(', ')}" matches nothing in the inputs${others}`;
  }

  private agreed(rows: Fact[], field: 'group' | 'year'): Fact | undefined {
    const [first] = rows;
    const other = rows.find((row) => keyOf(String(row[field])) !== keyOf(String(first[field])));
    if (!other) return first;
    throw new InputError(
      this.source,
      `the ${field} ${other[field]} contradicts ${first[field]} on line ${first.line}`,
      other.line,
    );
  }
}

const namesOf = ({ source, document, title }: Drama): string[] =>
  [source, fileNameOf(source), document, title ?? document].map(keyOf);
