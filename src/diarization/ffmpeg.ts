import { spawn } from 'node:child_process';
import { stat } from 'node:fs/promises';
import { SAMPLE_RATE } from '../../classifiers/diarization/mfcc.js';
import { EnvironmentError, InputError } from '../../corpora/errors.js';
import { LIMITS } from '../../corpora/limits.js';
import { unreadable } from '../io/input.js';
import { describeSystemError } from '../io/system-errors.js';
import type { Reporting } from '../reporting.js';

const BYTES_PER_SAMPLE = Float32Array.BYTES_PER_ELEMENT;

const argumentsFor = (path: string): string[] => [
  ...['-nostdin', '-loglevel', 'error'],
  // A name or a playlist must not lead ffmpeg to the network.
  ...['-protocol_whitelist', 'file', '-i', `file:${path}`, '-vn', '-sn', '-dn'],
  // Dialogue is in the centre channel, where there is one. Silence stands in for a late start and for gaps.
  ...['-af', 'aresample=center_mix_level=4:async=1:first_pts=0'],
  ...['-ac', '1', '-ar', String(SAMPLE_RATE), '-f', 'f32le', 'pipe:1'],
];

/** The sound of any audio or video file, as mono samples at `SAMPLE_RATE`, a piece at a time. */
export async function* decodeAudio(path: string, { onProgress }: Reporting = {}): AsyncGenerator<Float32Array> {
  const entry = await stat(path).catch((error) => Promise.reject(unreadable(error, path)));
  if (entry.isDirectory()) throw new InputError(path, 'is a folder, not a file');

  const ffmpeg = spawn('ffmpeg', argumentsFor(path), { stdio: ['ignore', 'pipe', 'pipe'] });
  const ending = new Promise<Error | number | null>((resolve) => ffmpeg.on('error', resolve).on('close', resolve));
  let complaints = '';
  ffmpeg.stderr.setEncoding('utf8').on('data', (text) => {
    complaints = (complaints + text).slice(-2000);
  });

  let count = 0;
  let rest = Buffer.alloc(0);
  try {
    for await (const chunk of ffmpeg.stdout) {
      const bytes = Buffer.concat([rest, chunk]);
      const samples = new Float32Array(Math.floor(bytes.length / BYTES_PER_SAMPLE));
      rest = bytes.subarray(bytes.copy(new Uint8Array(samples.buffer)));
      count += samples.length;
      if (count > LIMITS.audioHours * 3600 * SAMPLE_RATE) {
        throw new InputError(path, `longer than the limit of ${LIMITS.audioHours} hours`);
      }
      onProgress?.({ task: 'seconds of audio', done: Math.floor(count / SAMPLE_RATE), total: null });
      yield samples;
    }
    const outcome = await ending;
    if (outcome instanceof Error) throw notStarted(outcome);
    if (outcome !== 0 || count === 0) throw new InputError(path, explain(complaints, path));
  } finally {
    ffmpeg.kill('SIGKILL');
  }
}

function notStarted(error: NodeJS.ErrnoException): EnvironmentError {
  return new EnvironmentError(
    error.code === 'ENOENT'
      ? 'reading audio needs ffmpeg, which is not on the PATH: install it from https://ffmpeg.org or with your package manager'
      : `cannot run ffmpeg: ${describeSystemError(error)}`,
  );
}

function explain(complaints: string, path: string): string {
  if (complaints.trim() === '' || complaints.includes('does not contain any stream')) return 'there is no sound in it';
  return `ffmpeg cannot read it: ${complaints.trim().split('\n').at(-1)?.replace(`file:${path}: `, '')}`;
}
