import { groupBy } from '../../group-by.js';
import type { PageTurn } from './corrections.js';

/** Far apart from one another, and the first of them from the amber of doubt. */
const HUES = [255, 15, 155, 305, 200, 50, 345, 125, 280, 180];
const GOLDEN_ANGLE = 137.5;

export const hueAt = (index: number): number => HUES[index] ?? Math.round(index * GOLDEN_ANGLE) % 360;

/** The speakers of a document. Each keeps its place and colour through every correction. */
export class Cast {
  /** Those who have lines now: at first by their number of turns, with newcomers last. */
  speakers: { name: string; turns: PageTurn[] }[] = [];
  private readonly places = new Map<string | null, number>();

  update(turns: readonly PageTurn[]): void {
    const speakers = [...groupBy(turns, (turn) => turn.speaker)]
      .flatMap(([name, turns]) => (name === null ? [] : { name, turns }))
      .sort((a, b) => b.turns.length - a.turns.length);
    for (const { name } of speakers) if (!this.places.has(name)) this.places.set(name, this.places.size);
    const place = ({ name }: { name: string }) => this.places.get(name) ?? 0;
    this.speakers = speakers.sort((a, b) => place(a) - place(b));
  }

  hueOf(speaker: string | null): number | undefined {
    const place = this.places.get(speaker);
    return place === undefined ? undefined : hueAt(place);
  }

  /** The spelling already in use, so that `agnes` is not a second `AGNES`. */
  spelling(name: string): string {
    return this.speakers.find((speaker) => speaker.name.toLowerCase() === name.toLowerCase())?.name ?? name;
  }
}
