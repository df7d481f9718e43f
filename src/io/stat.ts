import { type Stats, statSync } from 'node:fs';

/** Null for a path that is missing or cannot be reached. */
export function statOrNull(path: string): Stats | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}

export const isFolder = (path: string): boolean => statOrNull(path)?.isDirectory() ?? false;
