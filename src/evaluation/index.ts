import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { InputError, UsageError } from '../../corpora/errors.js';
import { parseLang } from '../../corpora/languages/names.js';
import { packageFile } from '../io/package-files.js';
import type { SegmentOptions } from '../segment.js';
import type { Subject } from './ablation.js';
import { runApproaches } from './approaches.js';
import type { BootstrapOptions } from './bootstrap.js';
import { calibrate } from './calibration.js';
import { type Case, readCases } from './cases.js';
import type { Evaluation, SetResult } from './result.js';
import { countLost, countTitles, type Outcome, resamplingUnit, scoreRows } from './scores.js';
import { findSiblings } from './titles.js';

export interface EvaluateOptions
  extends BootstrapOptions,
    Pick<SegmentOptions, 'lang' | 'encoding' | 'model' | 'combine' | 'diarization' | 'onWarning' | 'onProgress'> {
  /** For the multilingual row: the siblings of one subtitle, or where to find each title's by their names. */
  with?: readonly string[];
  /** Corpora on which to train a linear model without each feature family in turn. */
  ablation?: readonly string[];
}

const SAMPLES = packageFile('examples/samples');

/**
 * Scores a model on labelled corpora, subtitles that carry speakers, or benchmark folders: a set of results for each
 * and for each language in it. With no corpus it runs on the bundled samples, as a demonstration.
 *
 * @example
 * const { sets } = await evaluate(['benchmark/fr'], { lang: 'fr' });
 */
export async function evaluate(corpora: readonly string[] = [], options: EvaluateOptions = {}): Promise<Evaluation> {
  const demonstration = corpora.length === 0;
  const paths = demonstration ? await samplesIn(options.lang) : corpora;
  const siblingsOf = await findSiblings(options.with ?? (demonstration ? [SAMPLES] : []), paths);
  const sets = new Map<string, { set: Case['set']; model: string; outcomes: Outcome[] }>();
  const ablated: Subject[] = [];
  for await (const item of readCases(paths, options)) {
    if (item.pairs.length === 0) continue;
    const siblings = (await siblingsOf(item.title)).filter(
      ({ source }) => resolve(source) !== resolve(item.speech.source),
    );
    const { model, outcome } = await runApproaches(item, siblings, options);
    const key = JSON.stringify(item.set);
    const entry = sets.get(key) ?? { set: item.set, model, outcomes: [] };
    sets.set(key, entry);
    entry.outcomes.push(outcome);
    if (options.ablation) ablated.push({ item, siblings, outcome });
  }
  if (sets.size === 0)
    throw new InputError(
      paths.join(', '),
      `no gold labels to score${options.lang ? ` in language ${options.lang}` : ''}`,
    );

  const ablation = options.ablation && (await import('./ablation.js'));
  await ablation?.runAblation(ablated, options.ablation ?? [], options);
  const nameOf = ({ path }: Case['set']) => basename(resolve(path));
  const results = [...sets.values()].map(({ set, model, outcomes }, _, all): SetResult => {
    const hasNamesake = all.some(({ set: other }) => other.path !== set.path && nameOf(other) === nameOf(set));
    const rows = scoreRows(outcomes, options);
    return {
      name: demonstration ? 'sample' : hasNamesake ? set.path : nameOf(set),
      lang: set.lang,
      model,
      titles: countTitles(outcomes),
      pairs: rows[0].pairs,
      lost: countLost(outcomes),
      resampled: resamplingUnit(outcomes),
      rows,
      calibration: calibrate(outcomes, 'classifier'),
      ablation: ablation?.scoreAblation(outcomes, options) ?? null,
    };
  });
  if (options.with && !results.some(({ rows }) => rows.some(({ approach }) => approach === 'multilingual')))
    options.onWarning?.('none of the siblings is of a title that was scored, so there is no multilingual row');
  return { version: 1, demonstration, sets: results };
}

async function samplesIn(lang: string | undefined): Promise<string[]> {
  const languages = (await readdir(SAMPLES)).filter((name) => name.endsWith('.vtt')).map((name) => name.slice(0, -4));
  const wanted = lang === undefined ? languages.sort() : [parseLang(lang)];
  if (!languages.includes(wanted[0]))
    throw new UsageError(`there is no sample in ${lang}, only in ${languages.sort().join(', ')}: name a corpus`);
  return wanted.map((code) => join(SAMPLES, `${code}.vtt`));
}
