// What corpus builders do by film: keep one upload, find the others, and split.
import { createHash } from 'node:crypto';
import { groupBy } from '../../corpora/group-by.js';
import { parseOpusPath } from '../../corpora/subtitles/opus-path.js';
import type { Location } from './location.js';
import { SPLITS, type Split } from './options.js';

/** Outside an OPUS release nothing tells which files share a film, so each is its own. */
const filmOf = ({ source, relative }: Location): string => parseOpusPath(source)?.filmKey ?? relative ?? source;

/** The uploads of each film in each language, the best first: preferred, then fullest, since a single disc is small. */
export function uploadsByFilm(locations: Location[], isPreferred: (location: Location) => boolean): Location[][] {
  const films = groupBy(locations, ({ source }) => {
    const path = parseOpusPath(source);
    return path ? `${path.lang} ${path.filmKey}` : source;
  });
  return [...films.values()].map((uploads) =>
    uploads.sort((a, b) => +isPreferred(b) - +isPreferred(a) || b.size - a.size),
  );
}

/** A hash of the film alone, so that it stays put in every language, release and selection. */
export function splitOf(location: Location, shares: readonly number[]): Split {
  const draw = createHash('sha256').update(filmOf(location)).digest().readUInt32BE() / 2 ** 32;
  let left = draw * shares.reduce((sum, share) => sum + share);
  for (const [i, share] of shares.entries()) {
    left -= share;
    if (left < 0) return SPLITS[i];
  }
  return 'train';
}
