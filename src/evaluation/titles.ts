// Which files are of one film or episode.
import { basename, dirname, resolve } from 'node:path';
import type { Speech } from '../../corpora/document.js';
import { withLabels } from '../../corpora/labelled.js';
import { readDocument } from '../io/input.js';
import { isFolder } from '../io/stat.js';
import { holdsLabelledCorpus, readLabelled } from '../labelled/corpus-file.js';
import { listLabelledFiles } from '../labelled/inputs.js';

/** `show/episode` and `show-episode` are one title. */
export const titleKey = (title: string): string => title.replaceAll('/', '-');

const NAMED_BY_LANGUAGE = /^[a-z]{2}(?:[-_][a-zA-Z]{2})?\./;
const LANGUAGE_AND_EXTENSION = /(?:\.[a-z]{2}(?:[-_][a-zA-Z]{2})?)?\.[^.]+(?:\.gz)?$/;

/** `show-episode`, for `show/episode/fr.srt`, `show-episode.srt` or `show-episode.fr.srt`. */
export function titleOfFile(path: string): string {
  const name = basename(path);
  if (!NAMED_BY_LANGUAGE.test(name)) return name.replace(LANGUAGE_AND_EXTENSION, '');
  const folder = dirname(resolve(path));
  return `${basename(dirname(folder))}-${basename(folder)}`;
}

/**
 * Finds a title's subtitles among `paths`. Where just one subtitle is `scored`, files need not be named after it.
 * Their names for the speakers are hidden, since the gold may come from them.
 */
export async function findSiblings(
  paths: readonly string[],
  scored: readonly string[],
): Promise<(title: string) => Promise<Speech[]>> {
  const [only] = scored;
  const isOneFilm =
    paths.length > 0 && scored.length === 1 && !isFolder(only) && (only === '-' || !(await holdsLabelledCorpus(only)));
  const index = new Map<string, (string | Speech)[]>();
  const add = (title: string, entry: string | Speech) => index.set(title, [...(index.get(title) ?? []), entry]);
  for (const { path, inFolder } of listLabelledFiles(paths)) {
    if (!(await holdsLabelledCorpus(path))) add(titleOfFile(isOneFilm && !inFolder ? only : path), path);
    else for await (const document of readLabelled(path)) add(titleKey(document.title), document);
  }
  const open = async (entry: string | Speech) =>
    typeof entry === 'string'
      ? withLabels(await readDocument(entry), { speakers: [], newTurn: [] }, '', 'names')
      : entry;
  return (title) => Promise.all((index.get(title) ?? []).map(open));
}
