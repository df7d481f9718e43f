import type { Film } from '../document.js';

/** `en/2010/1375666/456.xml`. An episode's folder may go on with `_series_season_episode`. */
const BY_IMDB_ID =
  /(?:^|[/\\])([a-z]{2,3}(?:_[a-z]{2})?)[/\\](\d{4}|0|unknown)[/\\](\d+)(?:_[\d_]+)?[/\\][^/\\]+\.xml(?:\.gz)?$/;
/** The first release: `en/Action/1977/458_79768_105771_star_wars.xml.gz`, where 458 is not an IMDb id. */
const BY_TITLE =
  /(?:^|[/\\])([a-z]{2,3})[/\\](?:([A-Z][A-Za-z-]+)[/\\])?(\d{4})[/\\](\d+)_\d+_\d+_[^/\\]*\.xml(?:\.gz)?$/;

export interface OpusPath {
  lang: string;
  film: Film;
  /** The same for every upload of one film, in any language. */
  filmKey: string;
}

/** What a document's place in an OPUS release says of it, or null for any other path. */
export function parseOpusPath(path: string): OpusPath | null {
  const recent = BY_IMDB_ID.exec(path);
  if (recent) {
    const [, lang, year, id] = recent;
    const imdb = `tt${id.padStart(7, '0')}`;
    return { lang, film: { imdb, ...(+year > 0 && { year: +year }) }, filmKey: imdb };
  }
  const first = BY_TITLE.exec(path);
  if (!first) return null;
  const [, lang, genre, year, id] = first;
  return { lang, film: { year: +year, ...(genre && { genre: [genre] }) }, filmKey: `movie${id}` };
}
