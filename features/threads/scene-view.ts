import type { DramaScene } from '../../corpora/threads/drama.js';
import { directionTokens, isWord, stemsOf, tokensOf } from './words.js';

export interface LineView {
  tokens: string[];
  action: string[];
  remark: string[];
  /** An index into `SceneView.turns`. */
  turn: number;
  turnProbability?: number;
  startsLowerCase: boolean;
  /** For each of its content words, the last line before that has it too, or minus infinity. */
  lastUses: number[];
}

export interface TurnView {
  /** The speaker's number in the scene, in order of appearance. */
  speaker: number;
  /** Its lines run from `first` up to `end`. */
  first: number;
  end: number;
  /** How many turns ago the speaker last spoke, and in how many they speak again. Infinite if never. */
  since: number;
  until: number;
}

/** A scene as the features read it: tokens for text, and numbers for speakers. */
export interface SceneView {
  lines: LineView[];
  turns: TurnView[];
  /** The words of each speaker's name. */
  names: string[][];
}

const NO_NAMES = new Set(['the', 'a', 'an', 'and', 'of', 'on', 'in', 'at', 'to', 'with', "'s", 'mr', 'mrs', 'will']);

export function viewScene(scene: DramaScene, lang: string): SceneView {
  const view: SceneView = { lines: [], turns: [], names: [] };
  const lastTurns = new Map<string, number>();
  const lastLines = new Map<string, number>();
  scene.lines.forEach(({ speaker, text, turn, turnProbability, directions }, i) => {
    if (turn !== scene.lines[i - 1]?.turn) {
      const earlier = speaker === null ? undefined : lastTurns.get(speaker);
      const since = view.turns.length - (earlier ?? Number.NEGATIVE_INFINITY);
      if (earlier !== undefined) view.turns[earlier].until = since;
      else view.names.push(tokensOf(speaker ?? '', lang).filter((token) => isWord(token) && !NO_NAMES.has(token)));
      if (speaker !== null) lastTurns.set(speaker, view.turns.length);
      const number = earlier === undefined ? view.names.length - 1 : view.turns[earlier].speaker;
      view.turns.push({ speaker: number, first: i, end: i, since, until: Number.POSITIVE_INFINITY });
    }
    view.turns[view.turns.length - 1].end++;
    const tokens = tokensOf(text, lang);
    const stems = stemsOf(tokens);
    const lastUses = stems.map((stem) => lastLines.get(stem) ?? Number.NEGATIVE_INFINITY);
    for (const stem of stems) lastLines.set(stem, i);
    view.lines.push({
      tokens,
      lastUses,
      turnProbability,
      ...directionTokens(directions, lang),
      turn: view.turns.length - 1,
      startsLowerCase: /^\P{L}{0,5}\p{Ll}/u.test(text),
    });
  });
  return view;
}
