import type { Command } from 'commander';
import type { Dialogue } from '../../corpora/dialogue.js';
import type { SegmentOptions } from '../segment.js';
import type { WriteOptions } from '../write-dialogues.js';
import {
  addVoiceOptions,
  addWriteOptions,
  combineOption,
  encodingOption,
  examples,
  langOption,
  modelOption,
} from './options.js';
import { terminal } from './terminal.js';

export function addSegment(program: Command): void {
  const command = program
    .command('segment')
    .description('split subtitles into dialogue turns')
    .argument('<input...>', 'subtitle files, or - for standard input')
    .addOption(langOption())
    .addOption(encodingOption())
    .addOption(modelOption())
    .addOption(combineOption());

  addVoiceOptions(command);
  addWriteOptions(command)
    .addHelpText('after', examples('subturn segment film.srt', 'subturn segment film.srt --out turns.jsonl'))
    .action(async (inputs: string[], options: SegmentOptions & WriteOptions & { diarization?: string }) => {
      const [{ segment }, { writeDialogues }] = await Promise.all([
        import('../segment.js'),
        import('../write-dialogues.js'),
      ]);
      async function* dialogues(): AsyncGenerator<Dialogue> {
        for (const input of inputs) yield segment(input, { ...options, ...terminal });
      }
      await writeDialogues(dialogues(), {
        ...options,
        inputs: [...inputs, options.diarization, options.audio],
        several: inputs.length > 1,
      });
    });
}
