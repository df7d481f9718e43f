import { countPairs, trustedNames } from '../../align/own-names.js';
import type { Speech } from '../../corpora/document.js';
import { InputError } from '../../corpora/errors.js';
import { type LabelledDocument, type Labels, labelsFromNames, noLabels, withLabels } from '../../corpora/labelled.js';
import { parseLang } from '../../corpora/languages/names.js';
import { filesBelow } from '../io/folders.js';
import { type ReadOptions, readDocument } from '../io/input.js';
import { isFolder } from '../io/stat.js';
import type { Reporting } from '../reporting.js';
import { holdsLabelledCorpus, readLabelled } from './corpus-file.js';
import { findTitles } from './titles.js';

const CORPUS_NAME = /\.jsonl?(?:\.gz)?$/i;

/** The corpora and subtitles in and below a folder, in order of name. */
function filesIn(folder: string): string[] {
  const corpora = filesBelow(folder).filter((path) => CORPUS_NAME.test(path));
  const files = [...corpora, ...findTitles(folder).flatMap((title) => title.subtitles)];
  if (files.length === 0) throw new InputError(folder, 'holds no labelled corpus and no subtitles');
  return files;
}

/** The paths, with each folder replaced by its files. */
export const listLabelledFiles = (paths: readonly string[]): { path: string; inFolder: boolean }[] =>
  paths.flatMap((given) => {
    const inFolder = isFolder(given);
    return (inFolder ? filesIn(given) : [given]).map((path) => ({ path, inFolder }));
  });

/** Where few labels could be carried over from another subtitle, far too many of those that were are new turns. */
export function isPatchy(document: LabelledDocument): boolean {
  const labelled = countPairs(document);
  return document.origin === 'projected' && labelled > 0 && 2 * labelled < document.sentences.length;
}

/** A file given by its own name is taken at its word, if enough of its lines are named. */
function namesOf(document: Speech, inFolder: boolean): Labels | null {
  if (inFolder) return trustedNames(document);
  const labels = labelsFromNames(document);
  return 2 * countPairs(labels) >= document.sentences.length ? labels : null;
}

/**
 * Streams the documents of labelled corpora, of subtitles that carry speakers, and of folders of either.
 * With `lang`, a corpus's other languages are passed over. So, with a warning, are a folder's files that have no labels,
 * unless `unlabelled` lets them in.
 */
export async function* readLabelledInputs(
  paths: readonly string[],
  options: ReadOptions & Reporting & { unlabelled?: boolean } = {},
): AsyncGenerator<LabelledDocument> {
  const lang = options.lang === undefined ? undefined : parseLang(options.lang);
  for (const { path, inFolder } of listLabelledFiles(paths)) {
    if (path !== '-' && (await holdsLabelledCorpus(path))) {
      for await (const document of readLabelled(path)) if (!lang || document.lang === lang) yield document;
      continue;
    }
    try {
      // In a folder, `lang` chooses among the files; for a single file it says what the language is.
      const document = await readDocument(path, { ...options, lang: inFolder ? undefined : lang });
      if (lang && document.lang !== lang) continue;
      const labels = namesOf(document, inFolder) ?? (options.unlabelled ? noLabels(document) : null);
      if (!labels) throw new InputError(path, 'too few of its lines name a speaker: label it with project-speakers');
      yield withLabels(document, labels, path, 'names');
    } catch (error) {
      if (!inFolder || !(error instanceof InputError)) throw error;
      options.onWarning?.(`skipped ${error.message}`);
    }
  }
}
