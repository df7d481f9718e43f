// The scripts that the lexicon learns from.
import { InputError } from '../../corpora/errors.js';
import type { AnnotatedScene, DramaScene } from '../../corpora/threads/drama.js';
import type { Input, ReadOptions } from '../io/input.js';
import type { Reporting } from '../reporting.js';
import { listDramaFiles, readDramas } from './read.js';

/** A sentence of this many letters is taken to stand in one script only. */
const DISTINCTIVE = 30;

const distinctiveLines = ({ lines }: DramaScene): string[] =>
  lines
    .map(({ text }) => text.toLowerCase().replace(/\P{L}+/gu, ''))
    .filter((letters) => letters.length >= DISTINCTIVE);

/** The scenes of each script in `lang`, less those that are among the `annotated`, and their neighbours. */
export async function readUnannotated(
  inputs: readonly Input[],
  lang: string,
  annotated: readonly AnnotatedScene[],
  { encoding, onWarning, onProgress }: ReadOptions & Reporting,
): Promise<DramaScene[][]> {
  const known = new Set(annotated.flatMap(({ scene }) => distinctiveLines(scene)));
  const files = listDramaFiles(inputs);
  const scripts: DramaScene[][] = [];
  for (const [i, file] of files.entries()) {
    const dramas = await readDramas(file, { encoding }).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      onWarning?.(`skipped ${error.message}`);
      return [];
    });
    for (const { scenes } of dramas.filter((drama) => drama.lang === lang)) {
      const seen = scenes.map((scene) => distinctiveLines(scene).some((line) => known.has(line)));
      scripts.push(scenes.filter((_, s) => !(seen[s - 1] || seen[s] || seen[s + 1])));
    }
    onProgress?.({ task: 'reading scripts', done: i + 1, total: files.length });
  }
  if (scripts.length === 0)
    throw new InputError('--scripts', `no script is in the language of the annotations, ${lang}`);
  return scripts;
}
