import { createWriteStream, fstatSync } from 'node:fs';
import { mkdir, realpath, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { EnvironmentError, UsageError } from '../../corpora/errors.js';
import { statOrNull } from './stat.js';
import { describeSystemError } from './system-errors.js';

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export interface Destination {
  /** A file, compressed if its name ends in `.gz`. Standard output when absent or `-`. */
  out?: string;
  /** The paths that the job reads, none of which may be overwritten. */
  inputs?: readonly (string | undefined)[];
}

/** Compares files and not names, so that a link or another spelling of the path is caught too. */
export async function refuseToOverwrite(out: string, inputs: readonly (string | undefined)[]): Promise<void> {
  const target = statOrNull(out);
  if (!target?.isFile()) return;
  for (const input of inputs) {
    if (input === undefined) continue;
    const source = input === '-' ? fstatSync(0) : statOrNull(input);
    if (source?.ino === target.ino && source.dev === target.dev)
      throw new UsageError(`${out} is also an input: choose another --out`);
  }
}

/** Whether `out` is a folder, or is spelt like one. */
export const isFolderPath = (out: string): boolean => statOrNull(out)?.isDirectory() ?? /[/\\]$/.test(out);

/** Long jobs call this before they start, so that no work is lost to a wrong `--out`. */
export async function checkOutputFile(out: string, inputs: readonly (string | undefined)[]): Promise<void> {
  if (out === '' || isFolderPath(out))
    throw new UsageError(`this output is one file: give --out a file name, not '${out}'`);
  await refuseToOverwrite(out, inputs);
}

/** Writes to standard output, or to a file that appears whole or not at all. */
export async function writeOutput(chunks: Chunks, { out, inputs = [] }: Destination = {}): Promise<void> {
  const toFile = out !== undefined && out !== '-';
  try {
    if (!toFile) return await pipeline(chunks, process.stdout, { end: false });
    await checkOutputFile(out, inputs);
    await writeFile(chunks, out);
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    // The reader has all that it wants, as with `| head`.
    if (code === 'EPIPE') return;
    if (!syscall) throw error;
    throw new EnvironmentError(`cannot write ${toFile ? out : 'the output'}: ${describeSystemError(error)}`);
  }
}

async function writeFile(chunks: Chunks, out: string): Promise<void> {
  const pour = (path: string): Promise<void> =>
    out.endsWith('.gz')
      ? pipeline(chunks, createGzip(), createWriteStream(path))
      : pipeline(chunks, createWriteStream(path));

  const existing = statOrNull(out);
  // A device or a named pipe must not be replaced.
  if (existing && !existing.isFile()) return pour(out);

  const target = existing ? await realpath(out) : out;
  // Not the process id: jobs in containers that share a folder may all have the same one.
  const draft = join(dirname(target), `.${basename(target)}.${Math.floor(Math.random() * 1e12)}.part`);
  await mkdir(dirname(target), { recursive: true });
  try {
    await pour(draft);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}
