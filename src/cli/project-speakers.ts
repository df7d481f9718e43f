import type { Command } from 'commander';
import { UsageError } from '../../corpora/errors.js';
import { flagOf, percent, plural } from '../../corpora/wording.js';
import { formatByExtension } from '../../corpora/writers/extensions.js';
import { chooseFormat, FORMATS } from '../../corpora/writers/index.js';
import { isFolder } from '../io/stat.js';
import type { WriteOptions } from '../io/write-dialogues.js';
import type { BuildCorpusOptions } from '../labelled/build-corpus.js';
import type { Projection, ProjectionOptions } from '../project-speakers.js';
import {
  addVoiceOptions,
  addWriteOptions,
  encodingOption,
  examples,
  jobsOption,
  langOption,
  modelOption,
  repeated,
} from './options.js';
import { say, terminal } from './terminal.js';

type Options = ProjectionOptions &
  WriteOptions &
  BuildCorpusOptions & { script?: string; onto?: string[]; diarization?: string; model?: string };

export function addProjectSpeakers(program: Command): void {
  const command = program
    .command('project-speakers')
    .description('name the speakers from a script, or build a labelled corpus from a folder of titles')
    .argument('<input>', 'a subtitle file, or a folder with a folder for each title')
    .option('--script <file>', "screenplay or transcript (default: the subtitles' own speaker names)")
    .option(
      '--onto <subtitles>',
      'carry the speakers to this other subtitle file, and write it instead (repeatable)',
      repeated,
    )
    .addOption(langOption())
    .addOption(encodingOption())
    .addOption(modelOption());

  addWriteOptions(addVoiceOptions(command))
    .addOption(jobsOption())
    .addHelpText(
      'after',
      examples(
        'subturn project-speakers film.srt --script film.fountain',
        'subturn project-speakers en.srt --script script.txt --onto fr.srt --out fr.ass',
        'subturn project-speakers titles/ --out corpus.jsonl.gz',
      ),
    )
    .action(async (input: string, options: Options) => {
      await (isFolder(input) ? labelFolder(input, options) : labelFile(input, options));
    });
}

const FOLDER_OPTIONS = ['lang', 'encoding', 'model', 'out', 'jobs'];

async function labelFile(input: string, options: Options): Promise<void> {
  const [{ projectSpeakers }, { writeDialogues }] = await Promise.all([
    import('../project-speakers.js'),
    import('../io/write-dialogues.js'),
  ]);
  const explain = FORMATS[chooseFormat(options)].explains;
  const projection = await projectSpeakers(input, { ...options, ...terminal, explain });
  const inputs = [input, options.script, options.diarization, options.audio, options.model, ...(options.onto ?? [])];
  await writeDialogues(options.onto ? projection.onto : [projection], { ...options, ...terminal, inputs });
  for (const { document, coverage, report } of [projection, ...projection.onto] as Projection[]) {
    const details = report
      ? `; conflicts dropped: ${report.conflicts}; scenes out of order: ${report.movedScenes}`
      : '';
    say(`${document.source}: coverage ${percent(coverage, 1)} of ${document.sentences.length} sentences${details}`);
  }
}

async function labelFolder(folder: string, options: Options): Promise<void> {
  const misplaced = Object.keys(options).find((name) => !FOLDER_OPTIONS.includes(name));
  if (misplaced) throw new UsageError(`${flagOf(misplaced)} is for one subtitle file, and ${folder} is a folder`);
  formatByExtension({ corpus: ['.jsonl', '.json'] }, options.out);
  const { buildCorpus } = await import('../labelled/build-corpus.js');
  const { titles, conflicts, languages } = await buildCorpus(folder, { ...options, ...terminal });
  for (const [lang, { documents, sentences, named, pairs }] of Object.entries(languages).sort())
    say(
      `${lang}: ${plural(documents, 'document')}, ${plural(sentences, 'sentence')}, coverage ${percent(named / sentences, 1)}, ${pairs} labelled pairs`,
    );
  say(`titles: ${titles}; conflicts dropped: ${conflicts}`);
}
