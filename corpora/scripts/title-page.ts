import type { Script } from '../script.js';
import { squeeze } from './conventions.js';

export type TitlePage = Pick<Script, 'title' | 'year'>;

const BYLINE = /^(?:(?:an? )?(?:original )?(?:written|screenplay|teleplay|story)(?: and directed)? )?by\b/i;
const DATED = /©|\(c\)|copyright|draft|revis|\d[/.-]\d|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|^\d{4}$/i;
const LONGEST_TITLE = 80;

export function findYear(text: string): number | null {
  const year = /\b(?:19|20)\d\d\b/.exec(text);
  return year ? Number(year[0]) : null;
}

/** Reads the lines before the first scene. They are a title page only if a byline is among them. */
export function readTitlePage(front: readonly string[]): TitlePage {
  const lines = front.map(squeeze).filter(Boolean).slice(0, 20);
  if (lines.findIndex((line) => BYLINE.test(line)) < 1) return { title: null, year: null };
  const dates = lines.slice(1).filter((line) => line.length < LONGEST_TITLE && DATED.test(line));
  const title =
    lines[0].length < LONGEST_TITLE
      ? lines[0].replace(/^["“]([^"”]*)["”].*|(?: -|,)? [Bb]y(?: \p{Lu}\S*){2,}$/u, '$1')
      : null;
  return { title, year: findYear(dates.join(' ')) };
}
