// Runs the approaches of the paper's Table 2 on one document.
import { existsSync } from 'node:fs';
import { baseline } from '../../classifiers/baseline.js';
import { combine } from '../../classifiers/combiner.js';
import type { Speech } from '../../corpora/document.js';
import { type Prediction, toDialogue } from '../dialogue.js';
import { predictTurns, type SegmentOptions } from '../segment.js';
import { beside, type Case } from './cases.js';
import { probabilitiesOfPairs } from './gold.js';
import type { Approach } from './result.js';
import type { Outcome } from './scores.js';

/** The extensions under which a diarization may lie beside a subtitle. */
const DIARIZATIONS = ['.rttm', '.seg', '.diarization.json'];

/** Each pair's probability as `segment` would give it, short of the marks that the gold came from. */
export const answersTo = ({ pairs, document }: Case, prediction: Prediction): Float32Array =>
  probabilitiesOfPairs(pairs, (document ? toDialogue(document, prediction) : prediction).probabilities);

export async function runApproaches(
  item: Case,
  siblings: readonly Speech[],
  settings: Pick<SegmentOptions, 'model' | 'combine' | 'diarization' | 'onWarning'>,
): Promise<{ model: string; outcome: Outcome }> {
  const { title, speech, pairs, path } = item;
  const { onWarning } = settings;
  const options = { model: settings.model, combine: settings.combine, onWarning };
  const byRule = baseline.predict(speech);
  const alone = await predictTurns(speech, options);
  const probabilities = new Map<Approach, Float32Array>([
    ['baseline', probabilitiesOfPairs(pairs, byRule).map((own, i) => Number(pairs[i].baseline ?? own))],
    ['classifier', answersTo(item, alone)],
  ]);

  if (siblings.length > 0)
    probabilities.set('multilingual', answersTo(item, await predictTurns(speech, { ...options, with: siblings })));

  const diarization =
    settings.diarization ?? (path && DIARIZATIONS.map((extension) => beside(path, extension)).find(existsSync));
  const voices =
    diarization &&
    (await (
      await import('../diarization/index.js')
    ).weighVoices(speech, alone.probabilities, { diarization, onWarning }));
  if (voices) {
    // Where nobody is heard, the diarization has only the paper's rule to fall back on.
    const votes = voices.evidence.votes.map((vote, i) => (Number.isNaN(vote) ? byRule[i] : vote));
    const both = combine(alone.probabilities, [voices.evidence], options.combine);
    probabilities.set('diarization', probabilitiesOfPairs(pairs, votes));
    probabilities.set('classifier+diarization', answersTo(item, { ...alone, probabilities: both }));
  }
  return { model: alone.model, outcome: { title, isNew: pairs.map(({ isNew }) => isNew), probabilities } };
}
