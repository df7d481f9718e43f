import { basename } from 'node:path';
import { InputError } from '../../corpora/errors.js';
import { isScriptName, isSubtitleName, withoutExtension } from '../../corpora/file-names.js';
import { groupBy } from '../../corpora/group-by.js';
import { chooseLanguage } from '../../corpora/languages/detect.js';
import { speechesOf } from '../../corpora/script.js';
import { type AnnotatedScene, type Drama, type DramaScene, namesSpeakers } from '../../corpora/threads/drama.js';
import { isThreadTsv, parseAnnotations, parseThreadTsv } from '../../corpora/threads/tsv.js';
import { filesBelow } from '../io/folders.js';
import { type Input, type ReadOptions, readText } from '../io/input.js';
import { readScript, readScriptText } from '../io/read-script.js';
import { isFolder } from '../io/stat.js';
import type { ModelChoice } from '../models.js';

export interface DramaOptions extends ReadOptions {
  /** For subtitles: the model that finds the turns. */
  turnModel?: ModelChoice;
  /** For subtitles: the seconds of silence that end a scene, 5 by default. */
  maxPause?: number;
}

const isReadable = (path: string): boolean =>
  isScriptName(path) || isSubtitleName(path) || /\.tsv(?:\.gz)?$/i.test(path);

/** The inputs, with each folder replaced by the files in and below it. */
export function listDramaFiles(inputs: readonly Input[]): Input[] {
  return inputs.flatMap((input): Input[] => {
    if (typeof input !== 'string' || !isFolder(input)) return [input];
    const readable = filesBelow(input).filter(isReadable);
    if (readable.length === 0) throw new InputError(input, 'holds no scripts, annotation files or subtitles');
    return readable;
  });
}

/** The files that a job reads, which it must not overwrite. */
export const listPaths = (inputs: readonly Input[]): string[] =>
  listDramaFiles(inputs).filter((input) => typeof input === 'string');

export const documentName = (source: string): string => withoutExtension(basename(source));

const linesOf = (scenes: readonly DramaScene[]) => scenes.flatMap(({ lines }) => lines);

/** An annotation file shows turns only through its speakers, and one made from subtitles has none. */
async function withTurns(scenes: DramaScene[], lang: string, { turnModel }: DramaOptions): Promise<DramaScene[]> {
  if (namesSpeakers(scenes)) return scenes;
  const { withPredictedTurns } = await import('./hide.js');
  return Promise.all(scenes.map((scene) => withPredictedTurns(scene, lang, turnModel)));
}

/** The titles in one file: several in an annotation file, and otherwise one. */
export async function readDramas(input: Input, options: DramaOptions = {}): Promise<Drama[]> {
  const file = await readScriptText(input, options.encoding);
  const { text, source } = file;
  if (isThreadTsv(text)) {
    const dramas = parseThreadTsv(text, source);
    const lang = await chooseLanguage(linesOf(dramas.flatMap(({ scenes }) => scenes)), options.lang);
    return Promise.all(
      dramas.map(async (drama) => ({ ...drama, lang, scenes: await withTurns(drama.scenes, lang, options) })),
    );
  }
  const { isSubtitles } = await import('../../corpora/subtitles/index.js');
  if (isSubtitles(text)) {
    const [{ segment }, { dialogueToDrama }] = await Promise.all([
      import('../segment.js'),
      import('../../corpora/threads/from-dialogue.js'),
    ]);
    const dialogue = await segment(file, { lang: options.lang, model: options.turnModel });
    if (dialogue.turns.length === 0) throw new InputError(source, 'holds no speech');
    return [dialogueToDrama(dialogue, documentName(source), options.maxPause)];
  }
  const [script, { scriptToDrama }] = await Promise.all([
    readScript(file),
    import('../../corpora/threads/from-script.js'),
  ]);
  return [scriptToDrama(script, documentName(source), await chooseLanguage(speechesOf(script), options.lang))];
}

/** The scenes of annotation files, with their gold links. */
export async function readAnnotations(inputs: readonly Input[], options: ReadOptions = {}): Promise<AnnotatedScene[]> {
  const titles: AnnotatedScene[][] = [];
  for (const input of listDramaFiles(inputs)) {
    const { text, source } = await readText(input, options);
    const scenes = parseAnnotations(text, source);
    const lang = await chooseLanguage(linesOf(scenes.map(({ scene }) => scene)), options.lang);
    for (const own of groupBy(scenes, ({ document }) => document).values()) {
      const shown = await withTurns(
        own.map(({ scene }) => scene),
        lang,
        options,
      );
      titles.push(own.map((annotated, s) => ({ ...annotated, lang, scene: shown[s] })));
    }
  }
  return titles.flat();
}
