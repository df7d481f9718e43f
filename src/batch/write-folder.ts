import { join } from 'node:path';
import { UsageError } from '../../corpora/errors.js';
import { FORMATS, type OutputFormat } from '../../corpora/writers/index.js';
import type { Writer, WriterOptions } from '../../corpora/writers/writer.js';
import { statOrNull } from '../io/stat.js';
import { writeWith } from '../io/write-with.js';
import { Ledger } from './ledger.js';
import type { CorpusRunOptions } from './options.js';
import { type Part, type PartOptions, partPrefix, partsOf } from './parts.js';
import { type Plan, pathsOf } from './plan.js';
import { runPlanned } from './run.js';
import { settingsOf } from './settings.js';
import { addCounts, countsOf, noCounts, type RunSummary, summaryOf } from './summary.js';
import type { Outcome } from './task.js';
import { outcomeWriter } from './write-outcomes.js';

type FolderOptions = CorpusRunOptions & PartOptions & WriterOptions & { out: string; format: OutputFormat };

/** Writes a run in parts, each of which appears whole, and skips the parts that an earlier try finished. */
export async function writeFolder(inputs: readonly string[], plan: Plan, options: FolderOptions): Promise<RunSummary> {
  const { out, format, onFailure } = options;
  const writer = await outcomeWriter(format);
  if (options.compress && 'files' in writer) throw new UsageError(`the ${format} format cannot be compressed`);
  const filesOf = (target: string) =>
    'files' in writer ? Object.keys(writer.files).map((name) => join(target, name)) : [target];
  const parts = partsOf(plan, options);
  const allFiles = parts.flatMap((part) => part.targets.flatMap(filesOf));
  refuseToOverwriteInputs(
    allFiles.map((file) => join(out, file)),
    plan,
  );

  const ledger = new Ledger(out);
  await ledger.open(await settingsOf(inputs, plan, options));
  const total = { ...noCounts(), skipped: plan.skipped };
  const kept = new Set<string>();
  let done = 0;
  for (const { name, fingerprint, documents } of parts) {
    // What comes from a pipe may differ each time.
    const receipt = documents.some(({ location }) => location.size === 0 && location.relative === null)
      ? null
      : ledger.finished(name, fingerprint);
    if (!receipt) continue;
    kept.add(name);
    done += documents.length;
    addCounts(total, receipt.counts, onFailure);
  }
  const resumed = total.documents;
  for (const name of ledger.parts())
    if (name.includes(partPrefix(options.shard)) && !kept.has(name)) ledger.discard(name);
  ledger.sweep(allFiles);

  const waiting = parts.filter(({ name }) => !kept.has(name));
  const outcomes = runPlanned(
    plan,
    waiting.flatMap((part) => part.documents),
    options,
    done,
  );
  try {
    for (const part of waiting) {
      const counts = noCounts();
      const next = async (): Promise<Outcome> => {
        const outcome: Outcome = (await outcomes.next()).value;
        addCounts(counts, countsOf(outcome), onFailure);
        return outcome;
      };
      const written = await writePart(part, next, writer, options);
      await ledger.record(part.name, part.fingerprint, written.flatMap(filesOf), counts);
      addCounts(total, counts);
    }
  } finally {
    await outcomes.return(undefined);
  }
  return summaryOf(total, { resumed });
}

/** Gives the targets that it wrote. */
async function writePart(
  { documents, targets }: Part,
  next: () => Promise<Outcome>,
  writer: Writer<Outcome>,
  { out, format }: FolderOptions,
): Promise<string[]> {
  if (!FORMATS[format].single) {
    async function* outcomes(): AsyncGenerator<Outcome> {
      for (let left = documents.length; left > 0; left--) yield next();
    }
    await writeWith(writer, outcomes(), { out: join(out, targets[0]) });
    return targets;
  }
  const written: string[] = [];
  for (const target of targets) {
    const outcome = await next();
    if (!outcome.result) continue;
    await writeWith(writer, [outcome], { out: join(out, target) });
    written.push(target);
  }
  return written;
}

/** Before anything is written, and in one pass: there may be a million on each side. */
function refuseToOverwriteInputs(paths: string[], plan: Plan): void {
  const identity = (path: string) => {
    const entry = statOrNull(path);
    return entry && `${entry.dev} ${entry.ino}`;
  };
  const existing = new Set(paths.map(identity).filter(Boolean));
  if (existing.size === 0) return;
  const input = pathsOf(plan).find((path) => existing.has(identity(path)));
  if (input) throw new UsageError(`${input} is also an input: choose another --out`);
}
