import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { groups, inventFilm } from './film.mjs';
import { annotations, fountain, SCRIPT_FILES } from './scripts.mjs';
import { labelledVtt, opus, SUBTITLE_FILES, sentences, srt } from './subtitles.mjs';
import { DIARIZATION_FILES, recording } from './voices.mjs';

const SENTENCES_AN_EPISODE = 300;
const PAL_SPEED_UP = 25 / 23.976;

/** Another release: at another frame rate, and with a line in twenty left out. */
const reissued = (film) =>
  film
    .filter((_, i) => i % 20 !== 19)
    .map((line) => ({ ...line, start: 3 + line.start * PAL_SPEED_UP, end: 3 + line.end * PAL_SPEED_UP }));

/** Another draft: a scene in ten is missing, and the last two thirds are swapped. */
function redrafted(film) {
  const kept = film.filter(({ scene }) => scene % 10 !== 0);
  const third = Math.floor(kept.length / 3);
  return [...kept.slice(0, third), ...kept.slice(2 * third), ...kept.slice(third, 2 * third)];
}

/** The film cut into episodes, as the files that `filesOf` gives for each. */
const episodes = (filesOf) => (film) =>
  Object.assign(
    {},
    ...groups(film, (_, episode) => episode.length === SENTENCES_AN_EPISODE).map((episode, i) => {
      const shift = episode[0].start - 5;
      return filesOf(
        episode.map((line) => ({ ...line, start: line.start - shift, end: line.end - shift })),
        i + 1,
      );
    }),
  );

const opusFolder = episodes((film, i) => ({ [`OpenSubtitles/xml/en/2001/${i}/${i}.xml`]: Buffer.from(opus(film)) }));

/** Each gives a file's content or, for a name with no extension, the files of a folder. */
const MAKERS = {
  ...SUBTITLE_FILES,
  ...SCRIPT_FILES,
  ...DIARIZATION_FILES,
  'opus.xml.gz': (film) => gzipSync(opus(film)),
  'legacy.srt': (film) => Buffer.from(srt(film, 'fr'), 'latin1'),
  'fr.srt': (film) => srt(reissued(film), 'fr'),
  'fr.txt': (film) => sentences(reissued(film), 'fr'),
  'translation.txt': (film) => sentences(film, 'fr'),
  'draft.fountain': (film) => fountain(redrafted(film)),
  'one-scene.fountain': (film) => fountain(film.map((line) => ({ ...line, opensScene: false }))),
  'threads.tsv': annotations,
  'labelled.vtt': labelledVtt,
  'film.au': recording,
  'opus.zip': (film) => zipSync(opusFolder(film), { level: 1 }),
  opus: opusFolder,
  labelled: episodes((film, i) => ({ [`${i}/en.vtt`]: labelledVtt(film) })),
  titles: episodes((film, i) => ({
    [`${i}/en.srt`]: srt(film),
    [`${i}/fr.srt`]: srt(reissued(film), 'fr'),
    [`${i}/script.fountain`]: fountain(film),
  })),
};

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Gives the path of each input for a film of `length` sentences, and writes it when it is first asked for. */
export function inputsOf(length, scratch) {
  return (name) => {
    const path = join(scratch, String(length), name);
    if (existsSync(path)) return path;
    const content = MAKERS[name](inventFilm(length));
    if (name.includes('.')) write(path, content);
    else for (const [member, own] of Object.entries(content)) write(join(path, member), own);
    return path;
  };
}
