import { parseClock } from './time.js';

/** Reads TTML's time expressions at the rates that the `tt` element declares. */
export function ttmlClock(root: Record<string, string>): (expression?: string) => number | null {
  const [numerator, denominator] = (root.frameRateMultiplier ?? '').trim().split(/\s+/).map(Number);
  const frameRate = (Number(root.frameRate) || 30) * (numerator / denominator || 1);
  const subFrameRate = Number(root.subFrameRate) || 1;
  const tickRate = Number(root.tickRate) || (root.frameRate ? frameRate * subFrameRate : 1);
  const units: Record<string, number> = { h: 3600, m: 60, s: 1, ms: 0.001, f: 1 / frameRate, t: 1 / tickRate };

  return (expression = '') => {
    const offset = /^(\d{1,20}(?:\.\d+)?)(h|ms|m|s|f|t)?$/.exec(expression.trim());
    if (offset) return +offset[1] * units[offset[2] ?? 's'];
    const framed = /^(\d+:\d+:\d+)[:;](\d{1,2})(?:\.(\d+))?$/.exec(expression.trim());
    if (!framed) return parseClock(expression);
    return (parseClock(framed[1]) ?? 0) + (+framed[2] + +(framed[3] ?? 0) / subFrameRate) / frameRate;
  };
}
