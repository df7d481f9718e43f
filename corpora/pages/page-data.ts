// What a conversation page hands to its script.
import type { Reason } from '../dialogue.js';

/** A sentence, and the boundary before it: where a turn starts or not, or on a page of threads a thread. */
export interface PageLine {
  text: string;
  start: number | null;
  end: number | null;
  /** Directions, sound cues and lyrics since the line before. */
  notes: string[];
  speaker: string | null;
  /** Whether the name is a fact. That of a diarization's voice is not. */
  named: boolean;
  probability: number;
  /** Whether the script or the file settles the boundary, and not the model. */
  given: boolean;
  reasons: Reason[];
}

export interface ThreadPageLine extends PageLine {
  id: string;
  turn: number;
  /** An index into the document's lines: its own if it starts a thread. */
  parent: number;
}

export interface PageScene {
  id: string;
  heading: string | null;
  /** The index of its first line, and the one past its last. */
  first: number;
  end: number;
}

interface Common {
  /** The file's name, or the document's in a file of several. */
  name: string;
  lang: string;
  model: string;
}

export interface TurnsData extends Common {
  unit: 'turn';
  lines: PageLine[];
  /** The document as a line of a labelled corpus, waiting for its labels. */
  corpus: string;
}

export interface ThreadsData extends Common {
  unit: 'thread';
  title: string | null;
  lines: ThreadPageLine[];
  scenes: PageScene[];
}

export type PageData = TurnsData | ThreadsData;
