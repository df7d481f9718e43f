// The default model: trees weigh a break before each line, the scene is cut, and some cuts return to an earlier line.
import { type DramaScene, namesSpeakers } from '../../corpora/threads/drama.js';
import { breakFeatures } from '../../features/threads/break-features.js';
import { valuesOf } from '../../features/threads/emit.js';
import { type Lexicon, readScene } from '../../features/threads/lexicon.js';
import { earlierLines, linkFeatures } from '../../features/threads/link-features.js';
import { type SceneView, viewScene } from '../../features/threads/scene-view.js';
import { chooseBreaks } from './decode.js';
import { type Forest, forestProbability } from './forest.js';
import type { SceneLinks, ThreadModel } from './model.js';
import { weighRunLengths } from './run-lengths.js';

/** What a source shows: speakers and directions, speakers alone, or neither. */
export const SETTINGS = ['script', 'transcript', 'subtitles'] as const;
export type Setting = (typeof SETTINGS)[number];

/** The forests of one setting. */
export const FORESTS = ['breaks', 'breaksInAnyLanguage', 'returns'] as const;
export type Forests = Record<(typeof FORESTS)[number], Forest>;

/** All that a model file holds. */
export interface ThreadWeights {
  lexicon: Lexicon;
  forests: Record<Setting, Forests>;
  featurized: Float32Array;
}

const LEAST_DIRECTED = 0.02;
const LEAST_RETURN = 0.5;

function settingOf(scenes: readonly DramaScene[]): Setting {
  if (!namesSpeakers(scenes)) return 'subtitles';
  const lines = scenes.flatMap((scene) => scene.lines);
  const directed = lines.filter(({ directions }) => directions.length > 0);
  return directed.length < LEAST_DIRECTED * lines.length ? 'transcript' : 'script';
}

/** Subtitles may name a few speakers, but their forests were trained on none. */
export const viewAs = (setting: Setting, scene: DramaScene, lang: string): SceneView =>
  viewScene(
    setting === 'subtitles' ? { ...scene, lines: scene.lines.map((line) => ({ ...line, speaker: null })) } : scene,
    lang,
  );

/** The features of each line but the first. */
export function breakRows(view: SceneView, lexicon: Lexicon | null): Float32Array[] {
  const readings = lexicon && readScene(view, lexicon);
  return view.lines.slice(1).map((_, i) => valuesOf((emit) => breakFeatures(view, readings, i + 1, emit)));
}

export const breakProbabilities = (view: SceneView, forest: Forest, lexicon: Lexicon | null): Float32Array =>
  Float32Array.from([1].concat(breakRows(view, lexicon).map((row) => forestProbability(forest, row))));

/** The features of each line that line `i` could return to. */
export const returnRows = (view: SceneView, breaks: readonly boolean[], i: number) =>
  earlierLines(breaks, i).map((line) => ({ line, row: valuesOf((emit) => linkFeatures(view, breaks, i, line, emit)) }));

function linkScene(view: SceneView, forests: Forests, lexicon: Lexicon | null): SceneLinks {
  const forest = lexicon ? forests.breaks : forests.breaksInAnyLanguage;
  const startProbabilities = weighRunLengths(breakProbabilities(view, forest, lexicon));
  const breaks = chooseBreaks(startProbabilities);
  const parents = breaks.map((breaksHere, i) => {
    if (i === 0) return 0;
    if (!breaksHere) return i - 1;
    let [parent, best] = [i, 0];
    for (const { line, row } of returnRows(view, breaks, i)) {
      const probability = forestProbability(forests.returns, row);
      if (probability > best) [parent, best] = [line, probability];
    }
    startProbabilities[i] *= 1 - best;
    return best > LEAST_RETURN ? parent : i;
  });
  return { parents, startProbabilities };
}

export const defaultModel = (
  { lexicon, forests }: Omit<ThreadWeights, 'featurized'>,
  name = 'default',
): ThreadModel => ({
  name,
  link({ scenes, lang }) {
    const setting = settingOf(scenes);
    return scenes.map((scene) =>
      linkScene(viewAs(setting, scene, lang), forests[setting], lang === lexicon.lang ? lexicon : null),
    );
  },
});
