// The documents to score, from labelled corpora, subtitles that carry speakers, and benchmark folders.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Document, Speech } from '../../corpora/document.js';
import { InputError } from '../../corpora/errors.js';
import { parseLang } from '../../corpora/languages/names.js';
import { filesBelow } from '../io/folders.js';
import { type ReadOptions, readDocument, readText } from '../io/input.js';
import { holdsLabelledCorpus } from '../labelled/corpus-file.js';
import { listLabelledFiles, readLabelledInputs } from '../labelled/inputs.js';
import type { Reporting } from '../reporting.js';
import { type GoldPair, pairsOfGoldFile, pairsOfLabels } from './gold.js';
import { titleKey, titleOfFile } from './titles.js';

export interface Case {
  /** Cases with the same `set` are scored together. Its path is their folder or corpus. */
  set: { path: string; lang: string };
  title: string;
  /** With whatever the gold came from hidden. */
  speech: Speech;
  pairs: GoldPair[];
  /** The subtitle as `segment` sees it, where the gold lies in a file of its own. */
  document?: Document;
  /** The subtitle's file, beside which a diarization may lie. */
  path?: string;
}

/** The path of a file beside a subtitle: `film.gold.tsv` for `film.srt`. */
export const beside = (path: string, extension: string): string => path.replace(/\.[^./\\]+(?:\.gz)?$|$/, extension);

const GOLD = '.gold.tsv';

/** To pass over a gold file would give the score of part of a set as that of the whole. */
function refuseLoneGold(folder: string, files: readonly { path: string }[]): void {
  const paired = new Set(files.map(({ path }) => resolve(beside(path, GOLD))));
  const lone = filesBelow(folder).find((path) => path.endsWith(GOLD) && !paired.has(resolve(path)));
  if (lone) throw new InputError(lone, 'no subtitle of the same name lies beside it');
}

export async function* readCases(paths: readonly string[], options: ReadOptions & Reporting): AsyncGenerator<Case> {
  const { encoding, onWarning, onProgress } = options;
  const lang = options.lang && parseLang(options.lang);
  const benchmarks = new Map<string, Case['set']>();
  const seen = new Set<string>();
  let predicted = 0;

  /** `lang` says what language a set is in, but picks among the sets in a folder of them. */
  async function* benchmarkCases(path: string, amongSets: boolean): AsyncGenerator<Case> {
    const folder = resolve(dirname(path));
    const known = benchmarks.get(folder);
    if (lang && known && known.lang !== lang) return;
    const document = await readDocument(path, { encoding, lang: amongSets && !known ? undefined : lang });
    const set = known ?? { path: dirname(path), lang: document.lang };
    benchmarks.set(folder, set);
    if (lang && set.lang !== lang) return;
    const gold = await readText(beside(path, GOLD));
    const pairs = pairsOfGoldFile(gold.text, gold.source, document);
    yield { set, title: titleOfFile(path), speech: document, pairs, document, path };
  }

  async function* labelledCases(path: string, given: string, inFolder: boolean): AsyncGenerator<Case> {
    const isCorpus = path !== '-' && (await holdsLabelledCorpus(path));
    // `lang` picks among the files of a folder, and overrules detection for a file given by name.
    for await (const speech of readLabelledInputs([path], { encoding, lang: inFolder ? undefined : lang })) {
      if (lang && speech.lang !== lang) continue;
      if (speech.origin === 'model') predicted++;
      else {
        const found = {
          set: { path: isCorpus || inFolder ? given : 'subtitles', lang: speech.lang },
          speech,
          pairs: pairsOfLabels(speech),
        };
        yield isCorpus ? { ...found, title: titleKey(speech.title) } : { ...found, title: titleOfFile(path), path };
      }
    }
  }

  for (const given of paths) {
    const files = listLabelledFiles([given]);
    if (files[0].inFolder) refuseLoneGold(given, files);
    for (const [done, { path, inFolder }] of files.entries()) {
      if (seen.has(resolve(path))) continue;
      seen.add(resolve(path));
      onProgress?.({ task: `evaluating ${given}`, done, total: files.length });
      if (existsSync(beside(path, GOLD))) {
        yield* benchmarkCases(path, inFolder && resolve(dirname(path)) !== resolve(given));
        continue;
      }
      try {
        yield* labelledCases(path, given, inFolder);
      } catch (error) {
        if (!inFolder || !(error instanceof InputError) || (await holdsLabelledCorpus(path))) throw error;
        onWarning?.(`skipped ${error.message}`);
      }
    }
  }
  if (predicted > 0) onWarning?.(`passed over ${predicted} model-labelled documents: predictions are no gold`);
}
