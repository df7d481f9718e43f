import { basename } from 'node:path';
import { labelTitle } from '../../align/label-title.js';
import { countPairs } from '../../align/own-names.js';
import type { Speech } from '../../corpora/document.js';
import { InputError } from '../../corpora/errors.js';
import { formatLabelled } from '../../corpora/labelled-format.js';
import { toDocument } from '../../corpora/sentences/index.js';
import { type ReadOptions, readSubtitles } from '../input.js';
import { readScript } from '../read-script.js';
import type { TitleFolder } from './titles.js';

/** A labelled subtitle as a line of the corpus, with its counts. */
export interface CorpusLine {
  lang: string;
  line: string;
  sentences: number;
  named: number;
  pairs: number;
}

export interface LabelledFolder {
  lines: CorpusLine[];
  conflicts: number;
  warnings: string[];
}

/** The language in a name such as `fr.srt`, `pt_br.2.srt` or `zh-en.srt`. */
const NAMED_LANGUAGES = /^([a-z]{2})(?:[-_]([a-z]{2,4}))?\./;

/** Reads and labels one title. A file that cannot be read costs a warning, not the run. Workers call this too. */
export default async function labelFolder(folder: TitleFolder & ReadOptions): Promise<LabelledFolder> {
  const warnings: string[] = [];
  const skip = (error: unknown): null => {
    if (!(error instanceof InputError)) throw error;
    warnings.push(error.message);
    return null;
  };
  const script = folder.script === undefined ? null : await readScript(folder.script, folder).catch(skip);
  const subtitles: Speech[] = [];
  const secondSides: Speech[] = [];
  for (const path of folder.subtitles) {
    const [, lang = folder.lang, secondLang] = NAMED_LANGUAGES.exec(basename(path)) ?? [];
    try {
      const file = await readSubtitles(path, folder);
      subtitles.push(await toDocument(file, { lang }));
      if (script && secondLang === 'en') secondSides.push(await toDocument(file, { lang: secondLang }));
    } catch (error) {
      skip(error);
    }
  }

  const { documents, reports } = labelTitle(folder.title, subtitles, script, secondSides);
  if (script && subtitles.length > 0 && reports.length === 0)
    warnings.push(`${script.source}: fits none of the subtitles beside it`);
  const lines = documents.map((document) => ({
    lang: document.lang,
    line: formatLabelled(document),
    sentences: document.sentences.length,
    named: document.speakers.filter(Boolean).length,
    pairs: countPairs(document),
  }));
  return { lines, conflicts: reports.reduce((sum, { conflicts }) => sum + conflicts, 0), warnings };
}
