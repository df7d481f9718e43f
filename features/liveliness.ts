import { CLASS, ROLES } from './text/lexicon.js';
import type { Wording } from './text/wording.js';

const REPLIES = 'yes no oh huh well okay right really understood thanks youMean hello'.split(' ');
const SEQUELS = 'and but or thus because next besides if now mean just'.split(' ');
const BY_OPENING = ROLES.map((role) => +REPLIES.includes(role) - +SEQUELS.includes(role) / 2);

/** From 0 to about 3: how strongly the words alone hint at a new turn. */
function hintAt(before: Wording, own: Wording): number {
  const turnsRound = before.lastPerson === CLASS.secondPerson && own.firstPerson === CLASS.firstPerson;
  const asksBack = own.asks && !before.asks;
  return 0.5 + +(before.asks && !own.asks) + BY_OPENING[own.firstRole] + (+turnsRound + +asksBack) / 2;
}

/** How many boundaries to each side count as near. */
const NEAR = 8;
/** A kind of boundary is taken to be like the rest of the file until it has about this many members. */
const PRIOR_COUNT = 15;
const MOST_KINDS = 16;

/**
 * How often the words themselves hint at a new turn, as after a question or at an opening such as "Yes" or "Oh".
 * With no labels, that shows how lively a passage is, and what this subtitler means by a line break or a short gap.
 */
export class Liveliness {
  /** The mean hint of the file. */
  readonly overall: number;
  private readonly sums: Float64Array;

  constructor(wordings: readonly Wording[]) {
    const count = wordings.length;
    this.sums = new Float64Array(count + 1);
    this.sums[1] = 1;
    for (let i = 1; i < count; i++) this.sums[i + 1] = this.sums[i] + hintAt(wordings[i - 1], wordings[i]);
    this.overall = this.sums[count] / count;
  }

  /** For each boundary, by how much the mean hint at those of its kind is above the file's. */
  byKind(kindOf: (i: number) => number): Float64Array {
    const { sums, overall } = this;
    const members = new Int32Array(MOST_KINDS);
    const excess = new Float64Array(MOST_KINDS);
    const kinds = new Float64Array(sums.length - 1);
    for (let i = 1; i < kinds.length; i++) {
      const kind = kindOf(i);
      kinds[i] = kind;
      members[kind]++;
      excess[kind] += sums[i + 1] - sums[i] - overall;
    }
    return kinds.map((kind) => excess[kind] / (members[kind] + PRIOR_COUNT));
  }

  /** The mean hint at the boundaries near `i`. */
  around(i: number): number {
    const { sums } = this;
    const from = Math.max(0, i - NEAR);
    const to = Math.min(sums.length - 1, i + 1 + NEAR);
    return (sums[to] - sums[i + 1] + sums[i] - sums[from]) / (to - from - 1);
  }
}
