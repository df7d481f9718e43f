// What the reader has made of a document. Nothing here touches the page.
import { threadsOf } from '../../threads/drama.js';
import type { PageData, PageScene } from '../page-data.js';

export interface LineState {
  /** Whether a turn starts here, or on a page of threads a thread. */
  starts: boolean;
  /** Whether the reader, the script or the file vouches for the boundary. Only such boundaries are saved. */
  checked: boolean;
  speaker: string | null;
  named: boolean;
  /** The line that it replies to, unless it starts a thread. */
  parent: number;
}

/** Lines `first` to before `end`. */
export interface PageTurn {
  first: number;
  end: number;
  speaker: string | null;
}

export class Corrections {
  readonly original: readonly LineState[];
  lines: readonly LineState[] = [];
  turns: PageTurn[] = [];
  turnOf: PageTurn[] = [];
  /** Each line's thread. Empty on a page of turns. */
  threads: number[] = [];
  /** Empty on a page of turns. */
  readonly sceneOf: PageScene[];
  private readonly history: (readonly LineState[])[] = [];
  private saved: readonly LineState[];

  constructor(readonly data: PageData) {
    const isThreads = data.unit === 'thread';
    this.sceneOf = isThreads ? data.scenes.flatMap((scene) => Array(scene.end - scene.first).fill(scene)) : [];
    this.original = data.lines.map(({ probability, given, speaker, named }, i) => {
      const parent = isThreads ? data.lines[i].parent : i;
      const starts = isThreads ? parent === i : i === 0 || probability >= 0.5;
      return { starts, checked: given, speaker, named, parent: parent === i ? i - 1 : parent };
    });
    this.saved = this.original;
    this.become(this.original);
  }

  get unsaved(): boolean {
    return this.lines !== this.saved;
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  /** The first line of a scene or of the file has no boundary before it. */
  firstOfScene = (i: number): number => this.sceneOf[i]?.first ?? 0;
  hasBoundary = (i: number): boolean => i !== this.firstOfScene(i);
  isFlipped = (i: number): boolean => this.lines[i].starts !== this.original[i].starts;
  parentOf = (i: number): number => (this.lines[i].starts ? i : this.lines[i].parent);

  flip(i: number): void {
    if (this.hasBoundary(i)) this.decide(i, { starts: !this.lines[i].starts });
  }

  confirm(i: number): void {
    this.decide(i, {});
  }

  confirmDownTo(last: number): void {
    const end = this.sceneOf[last]?.end ?? last + 1;
    this.change((i) => i < end && { checked: true });
  }

  canReply = (i: number, parent: number): boolean => parent < i && parent >= this.firstOfScene(i);

  reply(i: number, parent: number): void {
    this.decide(i, { starts: false, parent });
  }

  /** Naming a turn vouches for the boundaries inside it, and those that it shares with named turns; in threads, for its scene. */
  name(line: number, speaker: string | null): void {
    const { first, end } = this.turnOf[line];
    const inside = (i: number) => i >= first && i < end;
    const named = (i: number) => speaker !== null && (inside(i) || this.lines[i]?.named);
    const scene = this.sceneOf[line];
    const vouches = (i: number) =>
      scene ? this.sceneOf[i] === scene : i >= first && i <= end && named(i - 1) && named(i);
    this.change((i) => ({
      ...(inside(i) && { speaker, named: speaker !== null }),
      ...(vouches(i) && { checked: true }),
    }));
  }

  rename(from: string, speaker: string): void {
    this.change((i) => this.lines[i].speaker === from && { speaker });
  }

  undo(): void {
    const earlier = this.history.pop();
    if (earlier) this.become(earlier);
  }

  markSaved(): void {
    this.saved = this.lines;
  }

  /** Threads are annotated a whole scene at a time, so a decision there vouches for its scene. */
  private decide(at: number, decision: Partial<LineState>): void {
    const { first, end } = this.sceneOf[at] ?? { first: at, end: at + 1 };
    this.change((i) => i >= first && i < end && { checked: true, ...(i === at && decision) });
  }

  private change(patchOf: (i: number) => Partial<LineState> | false): void {
    const lines = this.lines.map((line, i) => {
      const patch = patchOf(i) || {};
      const differs = Object.entries(patch).some(([key, value]) => line[key as keyof LineState] !== value);
      return differs ? { ...line, ...patch } : line;
    });
    if (lines.every((line, i) => line === this.lines[i])) return;
    this.history.push(this.lines);
    this.become(lines);
  }

  private become(lines: readonly LineState[]): void {
    this.lines = lines;
    if (this.data.unit === 'thread') this.threads = threadsOf(lines.map((_, i) => this.parentOf(i)));
    this.turns = [];
    for (let first = 0, end = 1; first < lines.length; first = end++) {
      while (end < lines.length && !this.startsTurn(end)) end++;
      const own = lines.slice(first, end);
      const speaker = (own.find((line) => line.named) ?? own.find((line) => line.speaker))?.speaker ?? null;
      this.turns.push({ first, end, speaker });
    }
    this.turnOf = this.turns.flatMap((turn) => Array(turn.end - turn.first).fill(turn));
  }

  private startsTurn(i: number): boolean {
    const { data, lines, threads } = this;
    if (data.unit === 'turn') return lines[i].starts;
    return (
      threads[i] !== threads[i - 1] ||
      data.lines[i].turn !== data.lines[i - 1].turn ||
      lines[i].speaker !== lines[i - 1].speaker
    );
  }
}
