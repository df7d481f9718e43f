// An evaluation as a page of tables and charts.
import { intervalBars, plot, type Spread } from '../../corpora/pages/charts.js';
import type { Markup } from '../../corpora/pages/html.js';
import { card, notice, reportPage, section, table, tiles } from '../../corpora/pages/report.js';
import { count, percent, plural, signed } from '../../corpora/wording.js';
import type { Ablation, Calibration, ClassScores, Evaluation, Range, SetResult } from './result.js';
import { DEMONSTRATION, NAMES, pValue, sizeOf } from './tables.js';

const spread = (value: number, [low, high]: Range): Spread => ({ value, low, high });
const exact = (share: number): string => percent(share, 1);
const points = (share: number): string => signed(100 * share, 1);
const range = (ends: Range, format: (share: number) => string): string => ends.map(format).join(' to ');

function approaches({ rows }: SetResult): Markup {
  const bars = intervalBars(rows.map(({ accuracy, interval }) => spread(accuracy, interval)));
  const scores = ({ precision, recall, f1 }: ClassScores) =>
    [precision, recall, f1].map((x) => x.toFixed(2)).join(' / ');
  const body = table(
    ['Approach', 'Accuracy', '', '95% interval', 'Same: P / R / F1', 'New: P / R / F1', 'Pairs'],
    rows.map((row, i) => [
      NAMES[row.approach],
      exact(row.accuracy),
      bars[i],
      range(row.interval, exact),
      scores(row.same),
      scores(row.new),
      count(row.pairs),
    ]),
  );
  return card('Approaches', 'The rows of Lison and Meena’s Table 2.', body);
}

function gains({ rows, resampled }: SetResult): Markup {
  const tests = rows.flatMap(({ approach, versus }) => (versus ? { name: NAMES[approach], ...versus } : []));
  const bars = intervalBars(
    tests.map(({ gain, interval }) => spread(gain, interval)),
    0,
  );
  const body = table(
    ['Approach', 'Gain', '', '95% interval', 'Against', 'p'],
    tests.map(({ name, gain, interval, approach, p }, i) => [
      name,
      points(gain),
      bars[i],
      range(interval, points),
      NAMES[approach],
      pValue(p),
    ]),
  );
  return card('Gains', `In points of accuracy, by a paired bootstrap over ${resampled}.`, body);
}

function coverage({ surest }: Calibration, baseline: number): Markup {
  const chart = plot({
    x: { title: 'share of boundaries kept', format: percent, include: [0, 1] },
    y: { title: 'accuracy', format: percent, include: [1] },
    guide: { label: 'the baseline, on all boundaries', at: () => baseline },
    points: surest.map(({ share, accuracy, minConfidence }) => ({
      x: share,
      value: accuracy,
      label: `--min-confidence ${minConfidence.toFixed(2)} keeps ${percent(share)}, of which ${exact(accuracy)} are right`,
    })),
  });
  return card(
    'Accuracy against coverage',
    'Surest boundaries first. Point at a dot for its --min-confidence.',
    chart,
    'half',
  );
}

function calibration({ bins }: Calibration): Markup {
  const most = Math.max(...bins.map(({ pairs }) => pairs));
  const chart = plot({
    x: { title: 'predicted probability of a new turn', format: percent, include: [0, 1] },
    y: { title: 'share that are new turns', format: percent },
    guide: { label: 'perfect calibration', at: (x) => x },
    points: bins.map(({ pairs, predicted, observed }) => ({
      x: predicted,
      value: observed,
      size: pairs / most,
      label: `${plural(pairs, 'pair')}: ${exact(predicted)} predicted, ${exact(observed)} observed`,
    })),
  });
  return card('Calibration', 'Whether the probabilities come true. Larger dots hold more pairs.', chart, 'half');
}

function ablation({ accuracy, without }: Ablation): Markup {
  const rows = without.toSorted((a, b) => a.gain - b.gain);
  const bars = intervalBars(
    rows.map(({ gain, interval }) => spread(gain, interval)),
    0,
  );
  const body = table(
    ['Without', 'Change', '', '95% interval', 'Accuracy'],
    rows.map((row, i) => [row.family, points(row.gain), bars[i], range(row.interval, points), exact(row.accuracy)]),
  );
  const caption = `Trained afresh without each family of features; with all, ${exact(accuracy)}. Faint where the interval holds zero.`;
  return card('Ablation', caption, body);
}

function describeSet(set: SetResult): Markup {
  const [byRule, byModel] = set.rows;
  return section(
    set.name,
    `Language ${set.lang}, model ${set.model}: ${sizeOf(set)}.`,
    tiles(
      [exact(byModel.accuracy), 'accuracy'],
      [exact(byRule.accuracy), 'the baseline’s'],
      [points(byModel.accuracy - byRule.accuracy), 'points gained'],
      [exact(set.calibration.error), 'calibration error'],
    ),
    approaches(set),
    coverage(set.calibration, byRule.accuracy),
    calibration(set.calibration),
    gains(set),
    set.ablation && ablation(set.ablation),
  );
}

function summary(sets: readonly SetResult[]): Markup {
  const bars = intervalBars(sets.map(({ rows: [, byModel] }) => spread(byModel.accuracy, byModel.interval)));
  const body = table(
    ['Set', 'Accuracy', '', '95% interval', NAMES.baseline, 'Language', 'Pairs'],
    sets.map(({ name, lang, pairs, rows: [byRule, byModel] }, i) => [
      name,
      exact(byModel.accuracy),
      bars[i],
      range(byModel.interval, exact),
      exact(byRule.accuracy),
      lang,
      count(pairs),
    ]),
  );
  return section(
    'All sets',
    'Each is set out below.',
    card('The classifier', 'As in Lison and Meena’s Table 3.', body),
  );
}

/** One self-contained HTML page. */
export const evaluationPage = ({ demonstration, sets }: Evaluation): string =>
  reportPage('Evaluation', [
    demonstration && notice(DEMONSTRATION),
    sets.length > 1 && summary(sets),
    sets.map(describeSet),
  ]);
