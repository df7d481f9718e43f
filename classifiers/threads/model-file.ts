import { hashToken } from '../../corpora/languages/tokenize.js';
import { breakFeatures } from '../../features/threads/break-features.js';
import { namesOf } from '../../features/threads/emit.js';
import { SIGNS, Table, type TextKind } from '../../features/threads/lexicon.js';
import { linkFeatures } from '../../features/threads/link-features.js';
import { viewScene } from '../../features/threads/scene-view.js';
import { type ModelHeader, parseModelJson } from '../model-header.js';
import { FORESTS, SETTINGS, type ThreadWeights } from './default.js';
import { FEATURIZED_WEIGHTS } from './featurized.js';
import { FORKS, type Forest, LEAVES } from './forest.js';

const FORMAT = 'subturn-threads';
const VERSION = 1;
/** The lexicon's weights are stored as whole numbers of this step. */
const STEP = 1 / 32;

type StoredTable = { hashes: number[]; steps: number[] };

interface Stored extends ModelHeader, Record<TextKind, StoredTable>, Pick<ThreadWeights, 'forests'> {
  lang: string;
  words: number[];
  featurized: number[];
}

/** A hash of the features' names, in the order in which forests number them. */
function fingerprint(): number {
  const lines = [1, 2, 3].map((turn) => ({ id: '', speaker: null, text: '', turn, directions: [] }));
  const view = viewScene({ id: '', heading: null, lines }, 'en');
  const readings = lines.map(() => ({ speech: [], directions: [] }));
  const names = namesOf((emit) => {
    breakFeatures(view, readings, 1, emit);
    linkFeatures(view, [true, true, true], 2, 0, emit);
  });
  return hashToken(names.join());
}

export function formatThreadModel({ lexicon, forests, featurized }: ThreadWeights): string {
  const store = ({ hashes, weights }: Table): StoredTable => ({
    hashes: [...hashes],
    steps: Array.from(weights, (weight) => Math.round(weight / STEP)),
  });
  const stored: Stored = {
    format: FORMAT,
    version: VERSION,
    features: fingerprint(),
    lang: lexicon.lang,
    words: [...lexicon.words],
    speech: store(lexicon.speech),
    directions: store(lexicon.directions),
    forests,
    featurized: Array.from(featurized, (weight) => Number(weight.toFixed(4))),
  };
  return `${JSON.stringify(stored)}\n`;
}

const isNumbers = (list: unknown, length?: number): boolean =>
  Array.isArray(list) && list.length === (length ?? list.length) && list.every((item) => typeof item === 'number');

function isForest(forest: Forest | undefined): boolean {
  if (typeof forest?.bias !== 'number' || !isNumbers(forest.leaves)) return false;
  const trees = forest.leaves.length / LEAVES;
  return isNumbers(forest.features, trees * FORKS) && isNumbers(forest.thresholds, trees * FORKS);
}

function isSound(stored: Stored): boolean {
  const isTable = (kind: TextKind) =>
    isNumbers(stored[kind]?.hashes) && isNumbers(stored[kind].steps, stored[kind].hashes.length * SIGNS[kind].length);
  return (
    isNumbers(stored.words) &&
    isTable('speech') &&
    isTable('directions') &&
    isNumbers(stored.featurized, FEATURIZED_WEIGHTS) &&
    SETTINGS.every((setting) => FORESTS.every((name) => isForest(stored.forests?.[setting]?.[name])))
  );
}

/** Reads what `formatThreadModel` wrote. `source` names it in messages. */
export function parseThreadModel(text: string, source = 'model'): ThreadWeights {
  const expected = { kind: 'thread', format: FORMAT, version: VERSION, features: fingerprint() };
  const stored = parseModelJson(text, source, expected, isSound);
  const tableOf = (kind: TextKind) =>
    new Table(
      new Int32Array(stored[kind].hashes),
      SIGNS[kind].length,
      new Float32Array(stored[kind].steps).map((steps) => steps * STEP),
    );
  const { lang, words, forests, featurized } = stored;
  return {
    lexicon: { lang, words: new Set(words), speech: tableOf('speech'), directions: tableOf('directions') },
    forests,
    featurized: new Float32Array(featurized),
  };
}
