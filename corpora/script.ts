// The data model of screenplays and transcripts.

/** One block of the script: a turn. */
export interface ScriptSpeech {
  kind: 'speech';
  /** One name for each character, in capitals, with no V.O. or CONT'D. */
  speaker: string;
  /** What stood in brackets after the name. */
  extensions: string[];
  /** The spoken words alone. */
  text: string;
  /** `at` is the offset in `text` that the remark stands before. */
  parentheticals: { at: number; text: string }[];
  /** Spoken at the same time as the speech before. */
  dual: boolean;
}

export interface ScriptAction {
  kind: 'action';
  text: string;
}

export interface Scene {
  heading: string | null;
  elements: (ScriptSpeech | ScriptAction)[];
}

export interface Script {
  source: string;
  title: string | null;
  /** From the file's own metadata or title page. */
  year: number | null;
  scenes: Scene[];
}

export const speechesOf = (script: Script): ScriptSpeech[] =>
  script.scenes.flatMap((scene) => scene.elements.filter((element) => element.kind === 'speech'));
