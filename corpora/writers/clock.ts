const pad = (value: number, digits = 2): string => String(Math.floor(value)).padStart(digits, '0');

/** `01:02:03,450`, with the given mark before the milliseconds. */
export function formatClock(seconds: number, decimalMark: ',' | '.'): string {
  const ms = Math.max(0, Math.round(seconds * 1000));
  return `${pad(ms / 3_600_000)}:${pad((ms / 60_000) % 60)}:${pad((ms / 1000) % 60)}${decimalMark}${pad(ms % 1000, 3)}`;
}
