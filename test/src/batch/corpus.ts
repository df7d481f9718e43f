import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';

const LINES = ['Is the gate shut?', 'I shut it myself.', 'Then who let the goats out?', 'Ask your brother.'];

/** A raw OPUS document with a block for each sentence. */
export function opus(sentences = LINES) {
  const stamp = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 23).replace('.', ',');
  const body = sentences.map(
    (text, i) =>
      `<s id="${i + 1}"><time id="T${i}S" value="${stamp(3 * i)}"/>${text}<time id="T${i}E" value="${stamp(3 * i + 2)}"/></s>\n`,
  );
  return `<?xml version="1.0"?>\n<document>\n${body.join('')}</document>\n`;
}

/** The files of a release with one upload of each of `count` films. */
export const release = (count, { lang = 'en', repeats = 1 } = {}) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [
      `raw/${lang}/2001/${1000 + i}/${lang}${i}.xml`,
      opus([...Array(repeats).fill(LINES).flat(), `That makes ${i}.`]),
    ]),
  );

export const zipOf = (files, options = {}) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), options);

/** The paths of all files below a folder, but for the record of the run. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => !name.startsWith('.subturn') && statSync(join(folder, name)).isFile())
    .sort();

export const contentOf = (folder) =>
  filesIn(folder)
    .map((name) => (name.endsWith('.gz') ? gunzipSync : Buffer.from)(readFileSync(join(folder, name))))
    .join('');
