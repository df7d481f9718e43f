// What each feature family is worth: the linear model is trained again without it.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Speech } from '../../corpora/document.js';
import { InputError } from '../../corpora/errors.js';
import { FAMILIES } from '../../features/family-names.js';
import { readLabelledInputs } from '../labelled/inputs.js';
import { predictTurns, type SegmentOptions } from '../segment.js';
import { train } from '../train.js';
import { answersTo } from './approaches.js';
import type { BootstrapOptions } from './bootstrap.js';
import type { Case } from './cases.js';
import type { Ablation } from './result.js';
import { accuracy, compare, type Outcome } from './scores.js';
import { titleKey, titleOfFile } from './titles.js';

export interface Subject {
  item: Case;
  siblings: readonly Speech[];
  outcome: Outcome;
}

const WHOLE = 'all families';

/** Trains a model with every family and one without each, and adds their answers to the subjects' outcomes. */
export async function runAblation(
  subjects: readonly Subject[],
  corpora: readonly string[],
  { seed, onProgress }: Pick<SegmentOptions, 'onProgress'> & BootstrapOptions,
): Promise<void> {
  await refuseSharedTitles(subjects, corpora);
  const folder = await mkdtemp(join(tmpdir(), 'subturn-'));
  const model = join(folder, 'ablated.model');
  try {
    for (const family of [null, ...FAMILIES]) {
      const name = family ? `without ${family}` : WHOLE;
      await train(corpora, {
        out: model,
        without: family ? [family] : [],
        holdout: 0,
        seed,
        onProgress: (progress) => onProgress?.({ ...progress, task: `${name}: ${progress.task}` }),
      });
      for (const { item, siblings, outcome } of subjects) {
        // Only the paper's combination goes through the alignment family.
        const prediction = await predictTurns(item.speech, { model, combine: 'paper', with: siblings });
        outcome.probabilities.set(family ?? WHOLE, answersTo(item, prediction));
      }
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function refuseSharedTitles(subjects: readonly Subject[], corpora: readonly string[]): Promise<void> {
  const scored = new Set(subjects.map(({ item }) => item.title));
  for await (const { title, source } of readLabelledInputs(corpora)) {
    if (scored.has(title === source ? titleOfFile(source) : titleKey(title)))
      throw new InputError(corpora.join(', '), `holds ${title}, which is also being scored: split by title`);
  }
}

export const scoreAblation = (outcomes: readonly Outcome[], options: BootstrapOptions): Ablation => ({
  accuracy: accuracy(outcomes, WHOLE),
  without: FAMILIES.map((family) => ({
    family,
    accuracy: accuracy(outcomes, family),
    ...compare(outcomes, family, WHOLE, options),
  })),
});
