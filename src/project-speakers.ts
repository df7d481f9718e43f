import { projectOnto } from '../align/project-onto.js';
import { projectScript, type ScriptReport } from '../align/project-script.js';
import type { Dialogue } from '../corpora/dialogue.js';
import type { Document } from '../corpora/document.js';
import { InputError } from '../corpora/errors.js';
import { type Labels, labelsFromNames } from '../corpora/labelled.js';
import { toDialogue } from './dialogue.js';
import { type Input, readDocument } from './io/input.js';
import { readScript } from './io/read-script.js';
import { predictTurns, type SegmentOptions } from './segment.js';

export interface ProjectionOptions extends SegmentOptions {
  /** The screenplay or transcript. Without one, the names that the subtitles carry are used. */
  script?: Input;
  /** Other subtitles of the same film, in any language. Their language and encoding are detected. */
  onto?: readonly Input[];
}

export interface NamedDialogue extends Dialogue {
  /** What was carried over. The model decided the boundaries that are null here. */
  labels: Labels;
  /** The share of sentences that got a speaker. */
  coverage: number;
}

export interface Projection extends NamedDialogue {
  /** Null when there is no script. */
  report: ScriptReport | null;
  /** One for each of `options.onto`. */
  onto: NamedDialogue[];
}

/**
 * Names the speakers of a subtitle file from its script, and carries them on to other subtitles of the film.
 *
 * @example
 * const { turns, coverage, onto } = await projectSpeakers('en.srt', { script: 'script.txt', onto: ['fr.srt'] });
 */
export async function projectSpeakers(input: Input, options: ProjectionOptions = {}): Promise<Projection> {
  const document = await readDocument(input, options);
  const { report, ...labels } =
    options.script === undefined ? fromOwnNames(document) : await fromScript(document, options.script);

  const onto: NamedDialogue[] = [];
  for (const other of [options.onto ?? []].flat()) {
    const target = await readDocument(other);
    const carried = projectOnto({ ...document, ...labels }, target);
    if (!carried) throw new InputError(target.source, `does not fit ${document.source}: is it of another title?`);
    onto.push(await name(target, carried, options));
  }
  return { ...(await name(document, labels, options)), report, onto };
}

function fromOwnNames(document: Document): Labels & { report: null } {
  const labels = labelsFromNames(document);
  if (!labels.speakers.some(Boolean))
    throw new InputError(document.source, 'names no speakers: give a script with --script');
  return { ...labels, report: null };
}

async function fromScript(document: Document, input: Input): Promise<Labels & { report: ScriptReport }> {
  const script = await readScript(input);
  const projection = projectScript(document, script);
  if (!projection.report.sameTitle)
    throw new InputError(
      script.source,
      `does not match ${document.source}: the script is of another title, or in another language (give a translation to --onto)`,
    );
  return projection;
}

async function name(document: Document, labels: Labels, options: SegmentOptions): Promise<NamedDialogue> {
  const coverage = labels.speakers.filter(Boolean).length / Math.max(1, labels.speakers.length);
  const prediction = await predictTurns(document, options);
  const newTurn = keepSpeakersApart(labels, prediction.probabilities);
  return { ...toDialogue(document, prediction, { ...labels, newTurn }), labels, coverage };
}

/** Where unnamed sentences stand between two speakers, a turn must start somewhere: at the model's likeliest place. */
function keepSpeakersApart({ speakers, newTurn }: Labels, probabilities: Float32Array): Labels['newTurn'] {
  const decided = [...newTurn];
  let named = -1;
  speakers.forEach((speaker, i) => {
    if (speaker === null) return;
    if (named >= 0 && speakers[named] !== speaker) {
      let likeliest = -1;
      for (let at = named + 1; at <= i; at++)
        if (newTurn[at] === null && (likeliest < 0 || probabilities[at] > probabilities[likeliest])) likeliest = at;
      const divided = newTurn.slice(named + 1, i + 1).includes(true);
      if (!divided && likeliest >= 0 && probabilities[likeliest] < 0.5) decided[likeliest] = true;
    }
    named = i;
  });
  return decided;
}
