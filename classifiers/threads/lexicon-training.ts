// Learns the lexicon from scripts that nobody has annotated: a logistic regression over phrases for each sign.
import { hashToken } from '../../corpora/languages/tokenize.js';
import type { DramaScene } from '../../corpora/threads/drama.js';
import { gramsOf } from '../../features/threads/grams.js';
import { damping, type Lexicon, SIGNS, Table, type TextKind } from '../../features/threads/lexicon.js';
import { viewScene } from '../../features/threads/scene-view.js';
import { signsOf } from '../../features/threads/signs.js';
import { tokensOf } from '../../features/threads/words.js';
import { sigmoid } from '../logistic.js';
import { type Random, shuffledOrder } from '../random.js';
import { breakProbabilities } from './default.js';
import type { Forest } from './forest.js';

/** The commonest words and phrases are kept. */
const SIZES = { words: 12_000, speech: 50_000, directions: 20_000 };
const PASSES = 2;
const [RATE, BIAS_RATE] = [0.6, 0.002];

interface Example {
  grams: number[];
  /** NaN where a sign does not apply. */
  targets: number[];
}

function commonest<T>(items: readonly T[], hashesOf: (item: T) => number[], size: number): Int32Array {
  const counts = new Map<number, number>();
  for (const item of items) for (const hash of hashesOf(item)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  const repeated = [...counts].filter(([, count]) => count > 1).sort((a, b) => b[1] - a[1]);
  return Int32Array.from(repeated.slice(0, size), ([hash]) => hash);
}

/** Each word once, so that the names which fill one script stay unknown. */
function wordsOf(script: readonly DramaScene[], lang: string): number[] {
  const texts = script.flatMap(({ lines }) => lines.flatMap(({ text, directions }) => [text, ...directions]));
  return [...new Set(texts.flatMap((text) => tokensOf(text, lang)))].map(hashToken);
}

/** Online, with a step size for each phrase (AdaGrad). */
function learnTable(examples: readonly Example[], kind: TextKind, random: Random): Table {
  const table = new Table(
    commonest(examples, ({ grams }) => grams, SIZES[kind]),
    SIGNS[kind].length,
  );
  const { weights, width } = table;
  const squaredGradients = new Float32Array(table.hashes.length).fill(1);
  const biases = new Float32Array(width);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const k of shuffledOrder(examples.length, random)) {
      const { grams, targets } = examples[k];
      const rows = table.find(grams);
      const errors = table.sum(rows).map((sum, s) => sigmoid(sum + biases[s]) - targets[s] || 0);
      const scale = damping(rows.length);
      const squared = errors.reduce((sum, error) => sum + (scale * error) ** 2, 0);
      for (let s = 0; s < width; s++) biases[s] -= BIAS_RATE * errors[s];
      for (const row of rows) {
        squaredGradients[row] += squared;
        const step = (RATE * scale) / Math.sqrt(squaredGradients[row]);
        for (let s = 0; s < width; s++) weights[row * width + s] -= step * errors[s];
      }
    }
  }
  return table;
}

/** `teacher` finds breaks from speakers and directions, and the lexicon learns which phrases go with them. */
export function trainLexicon(scripts: readonly DramaScene[][], lang: string, teacher: Forest, random: Random): Lexicon {
  const words = new Set(commonest(scripts, (script) => wordsOf(script, lang), SIZES.words));
  const examples: Record<TextKind, Example[]> = { speech: [], directions: [] };
  for (const scene of scripts.flat()) {
    const view = viewScene(scene, lang);
    const breaks = breakProbabilities(view, teacher, null);
    gramsOf(view, words).forEach((grams, i) => {
      const signs = signsOf(view, breaks, i);
      for (const kind of ['speech', 'directions'] as const) {
        if (grams[kind].length === 0) continue;
        examples[kind].push({ grams: grams[kind], targets: SIGNS[kind].map((sign) => Number(signs[sign])) });
      }
    });
  }
  return {
    lang,
    words,
    speech: learnTable(examples.speech, 'speech', random),
    directions: learnTable(examples.directions, 'directions', random),
  };
}
