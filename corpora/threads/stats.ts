// What `threads --stats` gives: the two analyses of Chang, Chen & Bamman's section 6.

/** A figure with its 95% bootstrap interval, whose ends are null where there is only one unit to resample. */
export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

export interface TitleLength {
  source: string;
  document: string;
  title: string | null;
  year: number | null;
  lines: number;
  threads: number;
  /** Lines a thread. Scenes are resampled. */
  meanLength: Estimate;
}

/** One point of the paper's Figure 3. */
export interface PeriodLength {
  /** The first and the last year. */
  from: number;
  to: number;
  titles: number;
  /** The mean of the titles' means. Titles are resampled. */
  meanLength: Estimate;
}

/** How often somebody claims the floor. Shares are percentages. */
export interface FloorShare {
  lines: number;
  threadsStarted: number;
  lineShare: number;
  startShare: number;
  /** `startShare - lineShare`, in points. */
  difference: Estimate;
}

/** Shares of the title's named lines. Scenes are resampled. */
export interface SpeakerShare extends FloorShare {
  source: string;
  document: string;
  speaker: string;
  group: string | null;
}

/** Shares of the lines whose speaker has a group. Titles are resampled, or scenes where there is only one title. */
export interface GroupShare extends FloorShare {
  group: string;
  /** A year's row is one point of the paper's Figure 4. Null is all titles together. */
  year: number | null;
  titles: number;
}

export interface ThreadStats {
  titles: TitleLength[];
  periods: PeriodLength[];
  /** By title, and then with the most lines first. */
  speakers: SpeakerShare[];
  groups: GroupShare[];
}
