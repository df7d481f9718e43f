// Options that mean the same in every command. Nothing heavy may be imported here: `--help` must be quick.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMAT_NAMES } from '../../corpora/writers/index.js';

export const langOption = (): Option =>
  new Option('--lang <code>', 'language of the subtitles, such as en or fr (default: detected)');

export const encodingOption = (): Option =>
  new Option('--encoding <name>', 'character encoding, such as windows-1250 (default: detected)');

export const modelOption = (): Option =>
  new Option('--model <model>', 'linear, encoder, baseline, or the path of a model (default: linear)');

export const combineOption = (): Option =>
  new Option('--combine <how>', 'how siblings and diarization are weighed (default: fitted)').choices([
    'fitted',
    'paper',
  ]);

export const diarizationOption = (): Option =>
  new Option('--diarization <path>', 'who spoke when: RTTM, LIUM .seg or JSON, or a folder of them');

export const audioOption = (): Option =>
  new Option('--audio <file>', 'the audio or video itself, to tell the voices apart (needs ffmpeg)');

/** The options of every command that can use the voices. */
export function addVoiceOptions(command: Command): Command {
  return command
    .addOption(diarizationOption())
    .option('--recording <name>', 'which recording, where the diarization holds several')
    .addOption(audioOption().conflicts('diarization'));
}

export const jobsOption = (): Option =>
  new Option('-j, --jobs <n>', 'worker threads (default: one for each core)').argParser(wholeNumberFrom(1));

export const outOption = (): Option => new Option('-o, --out <path>', 'where to write (default: standard output)');

export const formatOption = (formats: readonly string[], usual = 'text'): Option =>
  new Option('-f, --format <format>', `output format (default: by the extension of --out, or ${usual})`).choices(
    formats,
  );

export const seedOption = (of = 'the bootstrap'): Option =>
  new Option('--seed <n>', `seed of ${of} (default: 1)`).argParser(wholeNumberFrom(0));

/** The options of every command that writes dialogue. */
export function addWriteOptions(command: Command): Command {
  return command
    .addOption(formatOption(FORMAT_NAMES))
    .addOption(outOption())
    .option('--keep-non-speech', 'keep sound cues and lyrics, marked as such')
    .option(
      '--max-pause <seconds>',
      'silence that ends a conversation, for chat, pairs and convokit (default: 5)',
      numberIn(0),
    )
    .option('--min-confidence <p>', 'keep only the exchanges whose boundaries are this sure', numberIn(0, 1));
}

/** Gathers a repeatable option into a list. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const numberIn =
  (least: number, most = Number.POSITIVE_INFINITY) =>
  (text: string): number => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      `Give a number ${Number.isFinite(most) ? `from ${least} to ${most}` : `of at least ${least}`}.`,
    );
  };

export const wholeNumberFrom =
  (least: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number of at least ${least}.`);
  };

/** The closing section of a command's help. */
export const examples = (...lines: string[]): string =>
  `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
