// Who speaks when in a film: as diarization files, and as sound.
import { writeRttm } from '../../dist/src/index.js';

const RATE = 16_000;

export const DIARIZATION_FILES = {
  'voices.rttm': (film) => writeRttm({ recording: 'film', segments: film }),
  'voices.seg': (film) =>
    film
      .map(
        ({ start, end, speaker }) =>
          `film 1 ${Math.round(100 * start)} ${Math.round(100 * (end - start))} U U U ${speaker}\n`,
      )
      .join(''),
  'voices.json': (film) => JSON.stringify(film.map(({ start, end, speaker }) => ({ start, end, speaker }))),
};

/** Sun audio, whose header is six numbers. Each speaker is a buzz of a wavering pitch. */
export function recording(film) {
  const file = Buffer.alloc(24 + 2 * RATE * Math.ceil(film.at(-1).end));
  for (const [i, field] of [0x2e736e64, 24, file.length - 24, 3, RATE, 1].entries()) file.writeUInt32BE(field, 4 * i);
  for (const { start, end, speaker } of film) {
    const pitch = 90 + 20 * (speaker.charCodeAt(0) % 8);
    for (let at = Math.round(start * RATE), phase = 0; at < end * RATE; at++) {
      phase = (phase + (pitch + 8 * Math.sin(at / 900)) / RATE) % 1;
      file.writeInt16BE(Math.round(16_000 * (phase - 0.5) * Math.sin(at / 1300)), 24 + 2 * at);
    }
  }
  return file;
}
