// An invented film of any length. As in real speech, a few words are common and new ones keep coming.
import { seededRandom } from '../../dist/classifiers/random.js';

const COMMON = {
  en: "you I the to a it and that is of what we me in this don't he know for no have your my not be do on was it's are just can with all get here but there so go right she like out up if come now well yes",
  fr: "vous je le à un ça et que est de quoi nous moi dans ce pas il sais pour non ai votre mon ne être fais sur était c'est sont juste peux avec tout prends ici mais là alors va bien elle comme dehors haut si viens donc bon oui",
};
const WORDS = { en: COMMON.en.split(' '), fr: COMMON.fr.split(' ') };
const CONSONANTS = { en: 'bdfghklmnw', fr: 'cjpqrstvxz' };
const VOCABULARY = 30_000;
const CAST = ['ANA', 'BEN', 'CLEO', 'DARIUS', 'EDITH', 'FINN', 'GRETA', 'HUGO'];
const SENTENCES_A_SCENE = 30;

/** Sentences with their times, scene and speaker, and their words as ranks in a vocabulary. */
export function inventFilm(length, seed = 1) {
  const random = seededRandom(seed);
  let [clock, scene, voice] = [5, 0, 0];
  return Array.from({ length }, (_, i) => {
    const opensScene = i === 0 || random() < 1 / SENTENCES_A_SCENE;
    const opensTurn = opensScene || random() < 0.55;
    if (opensScene) scene++;
    if (opensTurn) voice = (voice + 1 + Math.floor(2 * random() ** 2)) % 3;
    const ranks = Array.from({ length: 2 + Math.floor(12 * random() ** 2) }, () => Math.floor(VOCABULARY ** random()));
    const start = clock + 0.1 + (opensTurn ? 5 : 1) * random() ** 4;
    clock = start + 0.7 + 0.25 * ranks.length;
    const speaker = CAST[(scene + voice) % CAST.length];
    return {
      start,
      end: clock,
      scene,
      opensScene,
      opensTurn,
      speaker,
      ranks,
      mark: '...??!'[Math.floor(6 * random())],
    };
  });
}

const wordOf = (rank, lang) =>
  WORDS[lang][rank - 1] ?? String(rank).replace(/\d/g, (digit, at) => CONSONANTS[lang][digit] + 'aeiou'[at]);

export function spell({ ranks, mark }, lang = 'en') {
  const text = ranks.map((rank) => wordOf(rank, lang)).join(' ');
  return text[0].toUpperCase() + text.slice(1) + mark;
}

/** Joins each item to the one before, unless `opens` says that it starts a group. */
export function groups(items, opens) {
  const found = [];
  for (const item of items) {
    if (found.length === 0 || opens(item, found.at(-1))) found.push([]);
    found.at(-1).push(item);
  }
  return found;
}

/** Two sentences share a cue where they follow closely, with dashes if they are two turns. */
export const cuesOf = (film, lang) =>
  groups(film, (sentence, cue) => cue.length > 1 || sentence.start - cue[0].end > 0.11).map((cue) => ({
    start: cue[0].start,
    end: cue.at(-1).end,
    lines: cue.map((sentence) => (cue[1]?.opensTurn ? '- ' : '') + spell(sentence, lang)),
  }));

/** Scenes of speeches, with action before one in five. */
export const scenesOf = (film) =>
  groups(film, ({ opensScene }) => opensScene).map((scene) => ({
    heading: `INT. ROOM ${scene[0].scene} - NIGHT`,
    speeches: groups(scene, ({ opensTurn }) => opensTurn).map((turn, i) => ({
      action: i % 5 === 0 ? spell({ ranks: turn[0].ranks.map((rank) => rank + 2), mark: ' by the door.' }) : null,
      speaker: turn[0].speaker,
      text: turn.map((sentence) => spell(sentence)).join(' '),
    })),
  }));
