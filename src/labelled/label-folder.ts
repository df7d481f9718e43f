import { basename } from 'node:path';
import { labelByPrediction, labelTitle } from '../../align/label-title.js';
import { countPairs } from '../../align/own-names.js';
import type { Speech } from '../../corpora/document.js';
import { InputError } from '../../corpora/errors.js';
import type { LabelledDocument } from '../../corpora/labelled.js';
import { formatLabelled } from '../../corpora/labelled-format.js';
import { sumOf } from '../../corpora/numbers.js';
import { toDocument } from '../../corpora/sentences/index.js';
import { type ReadOptions, readSubtitles } from '../io/input.js';
import { readScript } from '../io/read-script.js';
import { predictTurns } from '../segment.js';
import { labelScript } from './label-script.js';
import type { TitleFolder } from './titles.js';

export interface LabellingOptions extends ReadOptions {
  /** A model's name or file. Its confident English predictions then label the titles that have no script or names. */
  model?: string;
}

/** A labelled document as a line of the corpus, with its counts. */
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

/** The languages in a name such as `fr.srt`, `pt_br.2.srt` or `zh-en.srt`. */
const NAMED_LANGUAGES = /^([a-z]{2})(?:[-_]([a-z]{2,4}))?\./;

/** Reads and labels one title. A file that cannot be read costs a warning, not the run. Workers call this too. */
export default async function labelFolder(folder: TitleFolder & LabellingOptions): Promise<LabelledFolder> {
  const warnings: string[] = [];
  const skip = (error: unknown): null => {
    if (!(error instanceof InputError)) throw error;
    warnings.push(error.message);
    return null;
  };
  if (folder.script !== undefined && folder.subtitles.length === 0) {
    const untimed = await labelScript(folder.script, folder.title, folder).catch(skip);
    return { lines: untimed ? [toLine(untimed)] : [], conflicts: 0, warnings };
  }

  const script = folder.script === undefined ? null : await readScript(folder.script, folder).catch(skip);
  const subtitles: Speech[] = [];
  const englishSides: Speech[] = [];
  for (const path of folder.subtitles) {
    const [, lang = folder.lang, secondLang] = NAMED_LANGUAGES.exec(basename(path)) ?? [];
    try {
      const file = await readSubtitles(path, folder);
      subtitles.push(await toDocument(file, { lang }));
      if (script && secondLang === 'en') englishSides.push(await toDocument(file, { lang: secondLang }));
    } catch (error) {
      skip(error);
    }
  }

  let { documents, reports } = labelTitle(folder.title, subtitles, script, englishSides);
  if (script && subtitles.length > 0 && reports.length === 0)
    warnings.push(`${script.source}: fits none of the subtitles beside it`);
  const english = subtitles.find(({ lang }) => lang === 'en');
  if (folder.model !== undefined && english && !documents.some(countPairs)) {
    const { probabilities } = await predictTurns(english, { model: folder.model });
    documents = labelByPrediction(folder.title, subtitles, english, probabilities);
  }
  const conflicts = sumOf(reports, (report) => report.conflicts);
  return { lines: documents.map(toLine), conflicts, warnings };
}

const toLine = (document: LabelledDocument): CorpusLine => ({
  lang: document.lang,
  line: formatLabelled(document),
  sentences: document.sentences.length,
  named: document.speakers.filter(Boolean).length,
  pairs: countPairs(document),
});
