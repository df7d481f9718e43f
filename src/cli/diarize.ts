import type { Command } from 'commander';
import type { ReadOptions } from '../io/input.js';
import { audioOption, encodingOption, examples, langOption, outOption } from './options.js';
import { terminal } from './terminal.js';

export function addDiarize(program: Command): void {
  program
    .command('diarize')
    .description('tell the voices of a recording apart, sentence by sentence, and write RTTM')
    .argument('<input>', 'a subtitle file, or - for standard input')
    .addOption(audioOption().makeOptionMandatory())
    .addOption(langOption())
    .addOption(encodingOption())
    .addOption(outOption())
    .addHelpText('after', examples('subturn diarize film.srt --audio film.mkv --out film.rttm'))
    .action(async (input: string, options: ReadOptions & { audio: string; out?: string }) => {
      const [{ diarize }, { writeRttm }, { checkOutputFile, writeOutput }] = await Promise.all([
        import('../diarization/index.js'),
        import('../../corpora/diarization/tables.js'),
        import('../io/output.js'),
      ]);
      if (options.out) await checkOutputFile(options.out, [input, options.audio]);
      const diarization = await diarize(input, options.audio, { ...options, ...terminal });
      await writeOutput([writeRttm(diarization)], { out: options.out });
    });
}
