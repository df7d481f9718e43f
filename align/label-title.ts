import type { Speech } from '../corpora/document.js';
import { type LabelledDocument, type Labels, noLabels, withLabels } from '../corpora/labelled.js';
import type { Script } from '../corpora/script.js';
import { countPairs, trustedNames } from './own-names.js';
import { projectOnto } from './project-onto.js';
import { projectScript, type ScriptReport } from './project-script.js';

export interface LabelledTitle {
  /** One for each subtitle, in order. Those that nothing could label have only nulls. */
  documents: LabelledDocument[];
  /** One for each subtitle that the script fits. */
  reports: ScriptReport[];
}

/** Trying more of a title's labelled subtitles costs time and seldom labels more. */
const MAX_SOURCES = 2;
const MIN_CONFIDENCE = 0.85;

/**
 * Labels every subtitle of one film or episode: from the script, else from its own names, else from another of them.
 * `bridges` only pass labels on: the English side of a bilingual file shares its cues with the other side.
 */
export function labelTitle(
  title: string,
  subtitles: readonly Speech[],
  script: Script | null,
  bridges: readonly Speech[] = [],
): LabelledTitle {
  const reports: ScriptReport[] = [];
  const direct = [...subtitles, ...bridges].map((speech) => {
    const projection = script && projectScript(speech, script);
    if (projection?.report.sameTitle) {
      reports.push(projection.report);
      return withLabels(speech, projection, title, 'script');
    }
    const names = trustedNames(speech);
    return names && withLabels(speech, names, title, 'names');
  });

  const sources = direct.filter((document) => document !== null).sort(mostLabelledFirst);
  const documents = subtitles.map((speech, index) => {
    if (direct[index]) return direct[index];
    const otherSide = sources.filter(({ source }) => source === speech.source);
    return withLabels(
      speech,
      bestProjection(otherSide.length > 0 ? otherSide : sources.slice(0, MAX_SOURCES), speech),
      title,
      'projected',
    );
  });
  return { documents, reports };
}

/** Labels a title's subtitles from a model's confident predictions for one of them. No speaker is known. */
export function labelByPrediction(
  title: string,
  subtitles: readonly Speech[],
  predicted: Speech,
  probabilities: Float32Array,
): LabelledDocument[] {
  const newTurn = Array.from(probabilities, (p, i) => (i > 0 && Math.max(p, 1 - p) >= MIN_CONFIDENCE ? p > 0.5 : null));
  const source = withLabels(predicted, { ...noLabels(predicted), newTurn }, title, 'model');
  return subtitles.map((speech) =>
    speech === predicted ? source : withLabels(speech, bestProjection([source], speech), title, 'model'),
  );
}

const mostLabelledFirst = (x: Labels, y: Labels): number => countPairs(y) - countPairs(x);

const bestProjection = (sources: readonly LabelledDocument[], speech: Speech): Labels =>
  sources.flatMap((source) => projectOnto(source, speech) ?? []).sort(mostLabelledFirst)[0] ?? noLabels(speech);
