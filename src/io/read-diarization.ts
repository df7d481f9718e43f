import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { parseDiarizations } from '../../corpora/diarization/index.js';
import type { Diarization } from '../../corpora/diarization/segment.js';
import type { Speech } from '../../corpora/document.js';
import { InputError } from '../../corpora/errors.js';
import { type Input, readText, sourceOf } from './input.js';
import { isFolder, statOrNull } from './stat.js';

const NAMES_SHOWN = 5;

const namesFolder = (input: Input): input is string => typeof input === 'string' && isFolder(input);

/** Reads RTTM, LIUM `.seg` or JSON. A file of several recordings needs `recording`. */
export const readDiarization = (input: Input, { recording }: { recording?: string } = {}): Promise<Diarization> =>
  readRecording(input, recording, []);

/** The diarization of `speech`. In a folder, or a file of several recordings, it is the one with the subtitles' name. */
export async function findDiarization(input: Input, speech: Speech, recording?: string): Promise<Diarization> {
  const names = recording === undefined ? namesOf(speech) : [recording];
  if (!namesFolder(input)) return readRecording(input, recording, names);
  const wanted = names.flatMap((name) => ['rttm', 'seg', 'json'].map((extension) => `${name}.${extension}`));
  const file = wanted.find((name) => existsSync(join(input, name)));
  if (!file) throw new InputError(input, `the folder has no ${names[0]}.rttm, .seg or .json`);
  return readRecording(join(input, file), undefined, names);
}

/** Whether it is a folder or a file of several recordings, in which each subtitle can find its own. */
export const holdsSeveral = async (input: Input): Promise<boolean> =>
  namesFolder(input) || (await readAll(input)).length > 1;

/** A corpus run asks for the same file once for each of its recordings. */
let last: { stamp: string | undefined; all: Diarization[] } | undefined;

async function readAll(input: Input): Promise<Diarization[]> {
  const entry = typeof input === 'string' ? statOrNull(input) : null;
  const stamp = entry?.isFile() ? [input, entry.ino, entry.size, entry.ctimeMs].join() : undefined;
  if (stamp && stamp === last?.stamp) return last.all;
  const { text, source } = await readText(input);
  last = { stamp, all: parseDiarizations(text, source) };
  return last.all;
}

/** `film.en.srt` may be the recording `film.en` or `film`, and a corpus's `show/episode` is `show-episode`. */
function namesOf(speech: Speech & { title?: string }): string[] {
  const { name } = parse(speech.source);
  return [...(speech.title ? [speech.title.replaceAll('/', '-')] : []), name, parse(name).name];
}

async function readRecording(input: Input, recording: string | undefined, guesses: string[]): Promise<Diarization> {
  const all = await readAll(input);
  if (all.length === 1 && (recording === undefined || all[0].recording === null)) return all[0];
  for (const name of recording === undefined ? guesses : [recording]) {
    const found = all.find((diarization) => diarization.recording === name);
    if (found) return found;
  }
  const names = all.slice(0, NAMES_SHOWN).map((diarization) => diarization.recording);
  const list = `${names.join(', ')}${all.length > NAMES_SHOWN ? ', ...' : ''}`;
  throw new InputError(
    sourceOf(input),
    recording === undefined
      ? `it holds ${all.length} recordings (${list}): name one with --recording`
      : `no recording named ${recording}: it holds ${list}`,
  );
}
