// What phrases tell of the course of a conversation, as learned from scripts with no annotations.
import type { Emit } from './emit.js';
import { gramsOf } from './grams.js';
import type { SceneView } from './scene-view.js';
import { DIRECTION_SIGNS, SPEECH_SIGNS } from './signs.js';

/** A row of `width` weights for each hash. */
export class Table {
  private readonly rows = new Map<number, number>();

  constructor(
    readonly hashes: Int32Array,
    readonly width: number,
    readonly weights: Float32Array = new Float32Array(hashes.length * width),
  ) {
    for (let row = 0; row < hashes.length; row++) this.rows.set(hashes[row], row);
  }

  /** The rows of the hashes that it knows. */
  find(hashes: readonly number[]): number[] {
    const rows: number[] = [];
    for (const hash of hashes) {
      const row = this.rows.get(hash);
      if (row !== undefined) rows.push(row);
    }
    return rows;
  }

  sum(rows: readonly number[]): number[] {
    const { weights, width } = this;
    const scale = damping(rows.length);
    const sums: number[] = [];
    for (let column = 0; column < width; column++) {
      let sum = 0;
      for (const row of rows) sum += weights[row * width + column];
      sums.push(scale * sum);
    }
    return sums;
  }
}

/** Scales a sum of rows, so that long texts do not drown short ones. */
export const damping = (count: number): number => 1 / Math.sqrt(count + 4);

export const SIGNS = { speech: SPEECH_SIGNS, directions: DIRECTION_SIGNS };
export type TextKind = keyof typeof SIGNS;

/** For the phrases of speech and of directions, a weight for each sign. */
export interface Lexicon extends Record<TextKind, Table> {
  lang: string;
  /** The hashes of the words that phrases are made of. */
  words: ReadonlySet<number>;
}

/** How strongly a line shows each sign. */
export type Reading = Record<TextKind, number[]>;

export function readScene(view: SceneView, lexicon: Lexicon): Reading[] {
  const read = (table: Table, grams: number[]) => table.sum(table.find(grams));
  return gramsOf(view, lexicon.words).map(({ speech, directions }) => ({
    speech: read(lexicon.speech, speech),
    directions: read(lexicon.directions, directions),
  }));
}

const NEIGHBOURS = [-1, 0, 1].map((offset) => ({ offset, names: SPEECH_SIGNS.map((sign) => `${sign} ${offset}`) }));

export function readingFeatures(readings: readonly Reading[], i: number, emit: Emit): void {
  for (const { offset, names } of NEIGHBOURS) {
    for (let s = 0; s < names.length; s++) emit(names[s], readings[i + offset]?.speech[s]);
  }
  for (let s = 0; s < DIRECTION_SIGNS.length; s++) emit(DIRECTION_SIGNS[s], readings[i].directions[s]);
}
