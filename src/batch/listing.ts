// From what the user names (files, folders, globs, zips and zip members) to documents.
import { readdirSync, type Stats } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { InputError, UsageError } from '../../corpora/errors.js';
import { isSubtitleName } from '../../corpora/file-names.js';
import { unreadable } from '../io/input.js';
import { statOrNull } from '../io/stat.js';
import type { Location } from './location.js';

/** Not `.txt`: among subtitles those are read-me files and scripts. */
const isListed = (name: string): boolean => isSubtitleName(name) || /\.json(?:\.gz)?$/i.test(name);
const HIDDEN = /(?:^|\/)(?:\.[^./]|__MACOSX)/;
const ZIP_NAME = /\.zip$/i;
const INSIDE_ZIP = /^(.*?\.zip)[/\\]./i;

/** A path that cannot be read is still listed, so that it fails in its turn with the system's reason. */
const fileAt = (source: string, relative: string | null, entry: Stats | null): Location => ({
  source,
  relative,
  size: entry?.size ?? 0,
  stamp: entry?.mtimeMs ?? 0,
});

/** A damaged zip or a locked folder among other inputs must not stop the run. */
const orFault = (listing: Promise<Location[]>, path: string, relative: string | null): Promise<Location[]> =>
  listing.catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return [{ ...fileAt(path, relative, statOrNull(path)), fault: error.reason }];
  });

/** Lists documents, and reads the directory of each zip once. */
export class Lister {
  /** Files in folders and zips that are not named like subtitles. */
  skipped = 0;
  private readonly zips = new Map<string, Map<string, Location>>();
  private readonly output: Stats | null;

  /** Nothing in the folder `out` is listed unless it is named. */
  constructor(out?: string) {
    this.output = out === undefined ? null : statOrNull(out);
  }

  /** In the order given, and inside a folder by name. A document that two inputs both hold comes once. */
  async listAll(inputs: readonly string[]): Promise<Location[]> {
    const lists: Location[][] = [];
    for (const input of inputs) {
      const exists = statOrNull(input) !== null;
      const found = await (exists && inputs.length > 1 ? orFault(this.list(input), input, null) : this.list(input));
      if (found.length === 0) throw new InputError(input, 'holds no subtitle files; name plain text files with a glob');
      lists.push(found);
    }
    if (lists.length === 1) return lists[0];
    const seen = new Set<string>();
    return lists.flat().filter(({ source }) => seen.size < seen.add(resolve(source)).size);
  }

  async list(input: string): Promise<Location[]> {
    const entry = input === '-' ? null : statOrNull(input);
    if (entry?.isDirectory()) {
      if (this.isOutput(entry)) throw new UsageError(`${input} is also an input: choose another --out`);
      return this.inFolder(input, '', [entry]);
    }
    if (entry) return ZIP_NAME.test(input) ? this.inZip(input) : [fileAt(input, null, entry)];
    const zip = INSIDE_ZIP.exec(input)?.[1];
    if (zip && statOrNull(zip)?.isFile()) return [await this.member(zip, input)];
    return /[*?[{]/.test(input) ? this.matching(input) : [fileAt(input, null, null)];
  }

  private isOutput({ dev, ino }: Stats): boolean {
    return dev === this.output?.dev && ino === this.output.ino;
  }

  private async matching(pattern: string): Promise<Location[]> {
    const { glob } = await import('tinyglobby');
    const paths = await glob(pattern, { absolute: isAbsolute(pattern), expandDirectories: false });
    if (paths.length === 0) throw new InputError(pattern, 'no such file, and no file matches it as a glob');
    return this.listAll(paths.sort());
  }

  private async inFolder(folder: string, below: string, ancestors: Stats[]): Promise<Location[]> {
    let names: string[];
    try {
      names = readdirSync(folder).filter((name) => !HIDDEN.test(name));
    } catch (error) {
      throw unreadable(error, folder);
    }
    const lists: Location[][] = [];
    for (const name of names.sort()) {
      const path = join(folder, name);
      const entry = statOrNull(path);
      if (entry?.isDirectory()) {
        const loops = ancestors.some(({ dev, ino }) => dev === entry.dev && ino === entry.ino);
        if (!loops && !this.isOutput(entry))
          lists.push(await orFault(this.inFolder(path, `${below}${name}/`, [...ancestors, entry]), path, below + name));
      } else if (ZIP_NAME.test(name)) lists.push(await orFault(this.inZip(path), path, below + name));
      else if (isListed(name) && entry?.isFile() !== false) lists.push([fileAt(path, below + name, entry)]);
      else this.skipped++;
    }
    return lists.flat();
  }

  private async inZip(zip: string): Promise<Location[]> {
    const { listMembers } = await import('./zip.js');
    const members = await listMembers(zip);
    const subtitles = members.filter(({ relative }) => isListed(relative) && !HIDDEN.test(relative));
    this.skipped += members.length - subtitles.length;
    return subtitles;
  }

  private async member(zip: string, source: string): Promise<Location> {
    let members = this.zips.get(zip);
    if (!members) {
      const { listMembers } = await import('./zip.js');
      members = new Map((await listMembers(zip)).map((member) => [member.relative, member]));
      this.zips.set(zip, members);
    }
    const member = members.get(source.slice(zip.length + 1).replaceAll('\\', '/'));
    if (!member) throw new InputError(source, 'no such member in the zip');
    return member;
  }
}
