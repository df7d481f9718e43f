// An evaluation as text, in the layout of Lison & Meena's tables.

import { layOut } from '../../corpora/text-table.js';
import { count, percent, plural } from '../../corpora/wording.js';
import type {
  Ablation,
  Approach,
  Calibration,
  ClassScores,
  Comparison,
  Evaluation,
  Range,
  Row,
  SetResult,
} from './result.js';

export const NAMES: Record<Approach, string> = {
  baseline: 'Baseline',
  classifier: 'Classifier (basic)',
  multilingual: 'Classifier (multiling)',
  diarization: 'Diarization only',
  'classifier+diarization': 'Classifier + Diarization',
};

export const DEMONSTRATION = `Only a demonstration: with no corpus, eval runs on one short, model-written scene, so these figures measure nothing.
For real ones name a labelled corpus, subtitles that carry speakers, or a benchmark folder.`;

const share = (value: number): string => value.toFixed(3);
const signed = (value: number): string => `${value < 0 ? '' : '+'}${share(value)}`;
const range = ([low, high]: Range): string => `[${share(low)}, ${share(high)}]`;
export const pValue = (p: number): string => (p < 1e-4 ? '<0.0001' : p.toFixed(4));
const test = ({ gain, interval, p }: Comparison): string[] => [signed(gain), range(interval), pValue(p)];

function approaches(rows: readonly Row[]): string {
  const scores = ({ precision, recall, f1 }: ClassScores) => [precision, recall, f1].map((value) => value.toFixed(2));
  const body = rows.flatMap((row) => [
    [NAMES[row.approach], 'Same', ...scores(row.same), share(row.accuracy), range(row.interval), count(row.pairs)],
    ['', 'New', ...scores(row.new)],
  ]);
  return layOut([['Approach', 'Turn', 'P', 'R', 'F1', 'ACC', '95% interval', 'Pairs'], ...body], 2);
}

function tests({ rows, resampled }: SetResult): string {
  const body = rows.flatMap(({ approach, versus }) =>
    versus ? [[NAMES[approach], NAMES[versus.approach], ...test(versus)]] : [],
  );
  return layOut([[`Paired bootstrap by ${resampled}`, 'Against', 'Gain', '95% interval', 'p'], ...body], 2);
}

function confidence({ error, kept, surest }: Calibration): string {
  const rows = [
    ['--min-confidence', ...kept.map(({ minConfidence }) => minConfidence.toFixed(2))],
    ['Share kept', ...kept.map((point) => share(point.share))],
    ['ACC', ...kept.map(({ accuracy }) => share(accuracy))],
  ];
  const half = surest.find((point) => point.share >= 0.5);
  const ofHalf = half ? `; the surest ${percent(half.share)} have ACC ${share(half.accuracy)}` : '';
  return `${layOut(rows)}\nCalibration error ${share(error)}${ofHalf}`;
}

function ablation({ accuracy, without }: Ablation): string {
  const body = without.map((row) => [`without ${row.family}`, share(row.accuracy), ...test(row).slice(0, 2)]);
  return layOut([['Features', 'ACC', 'Gain', '95% interval'], ['all', share(accuracy)], ...body]);
}

export const sizeOf = ({ titles, pairs, lost }: SetResult): string =>
  `${plural(titles, 'title')}, ${plural(pairs, 'pair')}${lost > 0 ? `, ${count(lost)} of them lost and counted wrong` : ''}`;

function describeSet(set: SetResult): string[] {
  const heading = `${set.name} (${set.lang}), model ${set.model}: ${sizeOf(set)}`;
  return [
    heading,
    approaches(set.rows),
    tests(set),
    confidence(set.calibration),
    ...(set.ablation ? [ablation(set.ablation)] : []),
  ];
}

/** Table 3. */
function summary(sets: readonly SetResult[]): string {
  const body = sets.map(({ name, lang, pairs, rows: [byRule, byModel] }) => [
    name,
    lang,
    count(pairs),
    share(byRule.accuracy),
    share(byModel.accuracy),
    range(byModel.interval),
  ]);
  return layOut([['Set', 'Language', 'Pairs', NAMES.baseline, NAMES.classifier, '95% interval'], ...body], 2);
}

/** Table 2 for each set, then Table 3 if there are several. */
export function formatEvaluation({ demonstration, sets }: Evaluation): string {
  const blocks = [
    ...sets.flatMap(describeSet),
    ...(sets.length > 1 ? [summary(sets)] : []),
    ...(demonstration ? [DEMONSTRATION] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
