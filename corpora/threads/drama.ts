// The data model of conversation threads: the sentences of each scene, and which replies to which.
import { numberGroups } from '../group-by.js';

/** One spoken sentence: the paper's utterance. */
export interface Line {
  /** Unique in its scene. */
  id: string;
  /** Null where the source names nobody, as in most subtitles. */
  speaker: string | null;
  text: string;
  /** Shared by the lines that one speaker says in a row. Counted from 1 in each scene. */
  turn: number;
  /** The probability that a turn starts here, where the turns are predicted. */
  turnProbability?: number;
  /** The action lines and the (parentheticals) since the line before. */
  directions: string[];
  /** Seconds, from subtitles only. */
  start?: number | null;
  end?: number | null;
}

export interface DramaScene<L extends Line = Line> {
  id: string;
  heading: string | null;
  /** Never empty. */
  lines: L[];
}

/** One film or episode, whether it came as a script, as subtitles or as annotations. */
export interface Drama<L extends Line = Line> {
  source: string;
  /** Tells the titles of one source apart: an annotation file's `filename`, or else the file's own name. */
  document: string;
  title: string | null;
  year: number | null;
  /** An ISO 639-1 code, or `und`. */
  lang: string;
  scenes: DramaScene<L>[];
}

export interface ThreadedLine extends Line {
  /** The id of the line that it replies to or continues. Null when it starts a thread. */
  parent: string | null;
  /** Counted from 1 in each document. */
  thread: number;
  /** The model's probability that a thread starts here. */
  startProbability: number;
}

/** What `threads` gives and the thread writers take. */
export interface ThreadedDrama extends Drama<ThreadedLine> {
  /** The model that ran. */
  model: string;
}

/** For each line of a scene, the index of its parent. A line that starts a thread is its own parent. */
export type Parents = number[];

/** A scene for training or evaluation. Models are given `scene` alone. */
export interface AnnotatedScene {
  document: string;
  lang: string;
  scene: DramaScene;
  parents: Parents;
}

/** Whether at least half of the lines have a speaker. */
export function namesSpeakers(scenes: readonly DramaScene[]): boolean {
  const lines = scenes.flatMap((scene) => scene.lines);
  return lines.filter(({ speaker }) => speaker !== null).length >= lines.length / 2;
}

/** Adds a line to a scene, in the same turn as the line before if the speaker is the same. */
export function addLine({ lines }: DramaScene, line: Omit<Line, 'turn'>): void {
  const last = lines.at(-1);
  lines.push({ ...line, turn: last ? last.turn + Number(last.speaker !== line.speaker) : 1 });
}

/**
 * The transitive closure of the links: each line's thread, counted from 0 in order of appearance.
 *
 *     threadsOf([0, 0, 2, 1]) // [0, 0, 1, 0]
 */
export function threadsOf(parents: Parents): number[] {
  // Union-find, because annotations may point forwards.
  const leaders = parents.map((_, i) => i);
  const find = (line: number): number => {
    let at = line;
    while (leaders[at] !== at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  };
  parents.forEach((parent, i) => {
    leaders[find(i)] = find(parent);
  });
  return numberGroups(parents.map((_, i) => find(i)));
}
