import type { Progress, Reporting } from '../reporting.js';

const { stderr } = process;
const BAR_WIDTH = 20;
/** Quick work shows no progress, and a log file gets a line only now and then. */
const REDRAW_MS = stderr.isTTY ? 250 : 30_000;

let current = { task: '', started: 0, drawn: 0, doneAtStart: 0 };
let barShown = false;

export function clearProgress(): void {
  if (barShown) stderr.write('\r\x1b[K');
  barShown = false;
}

/** One line on stderr. Control characters from a user's file must not reach the terminal. */
export function say(message: string): void {
  clearProgress();
  stderr.write(`subturn: ${message.replace(/\p{Cc}+/gu, ' ')}\n`);
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function describe({ task, done, total }: Progress, rate: number): string {
  const speed = `${rate < 10 ? rate.toFixed(1) : Math.round(rate)}/s`;
  if (!total) return `${task} ${done}, ${speed}`;
  const bar = '#'.repeat(Math.floor(BAR_WIDTH * Math.min(1, done / total))).padEnd(BAR_WIDTH, '.');
  const left = rate > 0 ? `, ${duration(Math.max(0, total - done) / rate)} left` : '';
  return `${task} [${bar}] ${done}/${total}, ${speed}${left}`;
}

function showProgress(progress: Progress): void {
  const now = performance.now();
  if (progress.task !== current.task)
    current = { task: progress.task, started: now, drawn: now, doneAtStart: progress.done };
  if (progress.done === progress.total) clearProgress();
  else if (now - current.drawn >= REDRAW_MS) {
    current.drawn = now;
    const line = describe(progress, (1000 * (progress.done - current.doneAtStart)) / (now - current.started));
    stderr.write(stderr.isTTY ? `\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
    barShown = stderr.isTTY;
  }
}

/** Spread into any call's options to send its warnings and progress to stderr. */
export const terminal = {
  onWarning: (message) => say(`warning: ${message}`),
  onProgress: showProgress,
} satisfies Reporting;
