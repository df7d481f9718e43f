// The documents to score, from labelled corpora, subtitles that carry speakers, and benchmark folders.
import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Document, Speech } from '../../corpora/document.js';
import { InputError } from '../../corpora/errors.js';
import { normaliseLang } from '../../corpora/languages/index.js';
import { type ReadOptions, readDocument, readText } from '../input.js';
import { holdsLabelledCorpus } from '../labelled-corpus.js';
import { listLabelledFiles, readLabelledInputs } from '../labelled-inputs.js';
import type { Reporting } from '../reporting.js';
import { type GoldPair, pairsOfGoldFile, pairsOfLabels } from './gold.js';
import { titleKey, titleOfFile } from './titles.js';

export interface Case {
  /** Cases with the same `set` are scored together. */
  set: { name: string; lang: string };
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

export async function* readCases(paths: readonly string[], options: ReadOptions & Reporting): AsyncGenerator<Case> {
  const { encoding, onWarning, onProgress } = options;
  const lang = options.lang && normaliseLang(options.lang);
  const benchmarks = new Map<string, Case['set']>();
  const seen = new Set<string>();
  let predicted = 0;

  async function benchmarkCase(path: string, goldPath: string): Promise<Case> {
    const [document, gold] = [await readDocument(path, options), await readText(goldPath)];
    const folder = resolve(dirname(path));
    const set = benchmarks.get(folder) ?? { name: basename(folder), lang: document.lang };
    benchmarks.set(folder, set);
    const pairs = pairsOfGoldFile(gold.text, goldPath, document);
    return { set, title: titleOfFile(path), speech: document, pairs, document, path };
  }

  async function* labelledCases(path: string, name: string, inFolder: boolean): AsyncGenerator<Case> {
    const isCorpus = path !== '-' && (await holdsLabelledCorpus(path));
    // `lang` picks among the files of a folder, and overrules detection for a file given by name.
    for await (const speech of readLabelledInputs([path], { encoding, lang: inFolder ? undefined : lang })) {
      if (lang && speech.lang !== lang) continue;
      if (speech.origin === 'model') predicted++;
      else {
        const found = {
          set: { name: isCorpus || inFolder ? name : 'subtitles', lang: speech.lang },
          speech,
          pairs: pairsOfLabels(speech),
        };
        yield isCorpus ? { ...found, title: titleKey(speech.title) } : { ...found, title: titleOfFile(path), path };
      }
    }
  }

  for (const given of paths) {
    const files = await listLabelledFiles([given]);
    for (const [done, { path, inFolder }] of files.entries()) {
      if (seen.has(resolve(path))) continue;
      seen.add(resolve(path));
      onProgress?.({ task: `evaluating ${given}`, done, total: files.length });
      const goldPath = beside(path, '.gold.tsv');
      if (existsSync(goldPath)) {
        yield benchmarkCase(path, goldPath);
        continue;
      }
      try {
        yield* labelledCases(path, basename(resolve(given)), inFolder);
      } catch (error) {
        if (!inFolder || !(error instanceof InputError) || (await holdsLabelledCorpus(path))) throw error;
        onWarning?.(`skipped ${error.message}`);
      }
    }
  }
  if (predicted > 0) onWarning?.(`passed over ${predicted} model-labelled documents: predictions are no gold`);
}
