// What an output folder remembers in `.subturn/`: the settings of its run, and a receipt for each finished part.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, UsageError } from '../../corpora/errors.js';
import { flagOf } from '../../corpora/wording.js';
import { writeOutput } from '../io/output.js';
import { statOrNull } from '../io/stat.js';
import type { Counts } from './summary.js';

const VERSION = 1;

export interface Receipt {
  /** Of the part's documents as they were on the disk. */
  fingerprint: string;
  /** The size of each file written, by its path in the folder. */
  files: Record<string, number>;
  counts: Counts;
}

export const digest = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex');

const namesIn = (folder: string): string[] => (statOrNull(folder)?.isDirectory() ? readdirSync(folder) : []);

export class Ledger {
  private readonly folder: string;

  constructor(private readonly out: string) {
    this.folder = join(out, '.subturn');
  }

  /** Starts a run, or checks that this is the run that started. Keys in capitals are not options. */
  async open(settings: Record<string, unknown>): Promise<void> {
    const path = join(this.folder, 'run.json');
    const earlier = this.read<{ settings?: Record<string, unknown> }>(path);
    if (!statOrNull(path)) {
      if (namesIn(this.out).some((name) => /^(?:part-\d|(?:train|dev|test)$)/.test(name)) && !statOrNull(path)) {
        throw new UsageError(`${this.out} holds parts that subturn has no record of: choose another --out`);
      }
      return this.write(path, { settings });
    }
    const before = earlier?.settings;
    if (!before) throw new InputError(path, 'damaged record of the run; empty the folder to start again');
    const changed = Object.keys({ ...before, ...settings })
      .filter((key) => JSON.stringify(before[key]) !== JSON.stringify(settings[key]))
      .map((key) => (key === key.toUpperCase() ? `the ${key.toLowerCase()}` : flagOf(key)));
    if (changed.length > 0) {
      throw new UsageError(
        `${this.out} holds a run that differs in ${changed.join(', ')}: choose another --out, or delete the folder`,
      );
    }
  }

  /** The receipt of a part whose documents are unchanged and whose files are all there in full. */
  finished(part: string, fingerprint: string): Receipt | null {
    const receipt = this.receipt(part);
    if (receipt?.fingerprint !== fingerprint) return null;
    return Object.entries(receipt.files).every(([file, size]) => statOrNull(join(this.out, file))?.size === size)
      ? receipt
      : null;
  }

  /** Call it once the part's files are in place. A kill before that only means that they are written again. */
  record(part: string, fingerprint: string, files: string[], counts: Counts): Promise<void> {
    const sizes = files.map((file) => [file, statOrNull(join(this.out, file))?.size]);
    return this.write(this.pathOf(part), { fingerprint, files: Object.fromEntries(sizes), counts });
  }

  parts(): string[] {
    return namesIn(this.folder)
      .flatMap((name) => /^(.*part-.*)\.json$/.exec(name)?.[1].replaceAll('+', '/') ?? [])
      .filter((name) => !name.startsWith('.'));
  }

  /** Removes a part whose documents have changed or gone. */
  discard(part: string): void {
    for (const file of Object.keys(this.receipt(part)?.files ?? {})) {
      if (!file.split(/[/\\]/).includes('..')) rmSync(join(this.out, file), { force: true });
    }
    rmSync(this.pathOf(part), { force: true });
  }

  /** Removes the half-written drafts of these files that a killed run left. */
  sweep(files: string[]): void {
    const paths = new Set(files.map((file) => join(this.out, file)));
    for (const folder of new Set([...paths].map(dirname))) {
      for (const name of namesIn(folder)) {
        const target = /^\.(.+)\.\d+\.part$/.exec(name)?.[1];
        if (target && paths.has(join(folder, target))) rmSync(join(folder, name), { force: true });
      }
    }
  }

  private pathOf(part: string): string {
    return join(this.folder, `${part.replaceAll('/', '+')}.json`);
  }

  private receipt(part: string): Receipt | null {
    const receipt = this.read<Receipt>(this.pathOf(part));
    return receipt?.files && Array.isArray(receipt.counts?.failures) ? receipt : null;
  }

  private read<T>(path: string): T | null {
    let record: (T & { version?: number }) | null;
    try {
      record = JSON.parse(readFileSync(path, 'utf8'));
    } catch {
      return null;
    }
    if ((record?.version ?? 0) > VERSION) throw new InputError(path, 'written by a newer subturn');
    return record;
  }

  private write(path: string, record: object): Promise<void> {
    return writeOutput([`${JSON.stringify({ version: VERSION, ...record }, null, 1)}\n`], { out: path });
  }
}
