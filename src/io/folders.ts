import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unreadable } from './input.js';
import { isFolder } from './stat.js';

export interface Folder {
  /** The names of the folders that lead to it from the top. */
  names: string[];
  /** The names of its own files, in order. */
  files: string[];
}

/** The folders below `top` in order of name, each before the one that holds it. Nothing hidden is listed. */
export function walkFolders(top: string): Folder[] {
  const folders: Folder[] = [];
  const visited = new Set<string>();
  function visit(names: string[]): void {
    const path = join(top, ...names);
    const { dev, ino } = statSync(path, { bigint: true });
    // A link may lead back to a folder above.
    if (visited.has(`${dev}:${ino}`)) return;
    visited.add(`${dev}:${ino}`);
    const files: string[] = [];
    for (const name of readdirSync(path).sort()) {
      if (name.startsWith('.')) continue;
      if (isFolder(join(path, name))) visit([...names, name]);
      else files.push(name);
    }
    folders.push({ names, files });
  }
  try {
    visit([]);
  } catch (error) {
    throw unreadable(error, (error as NodeJS.ErrnoException).path ?? top);
  }
  return folders;
}

/** The paths of the files in and below `top`, in order. */
export const filesBelow = (top: string): string[] =>
  walkFolders(top)
    .flatMap(({ names, files }) => files.map((file) => join(top, ...names, file)))
    .sort();
