import { UsageError } from '../errors.js';

/** Names that promise a format. Any other, such as `turns.log`, takes the command's default. */
const PROMISING =
  /\.(?:[ct]sv|jsonl?|ndjson|xml|html?|srt|vtt|ass|ssa|ttml|dfxp|itt|sbv|sub|rttm|pdf|docx?|xlsx?|parquet|zip)$/;

/** The first format among whose extensions is that of `out`. Refuses to put another format under a known extension. */
export function formatByExtension<Format extends string>(
  extensions: Record<Format, string[]>,
  out = '',
): Format | undefined {
  const path = out.toLowerCase().replace(/\.gz$/, '');
  const format = (Object.keys(extensions) as Format[]).find((name) =>
    extensions[name].some((end) => path.endsWith(end)),
  );
  const promised = format ? null : PROMISING.exec(path);
  if (!promised) return format;
  const known = [...new Set(Object.values<string[]>(extensions).flat())].join(', ');
  throw new UsageError(`this command writes no ${promised[0]} files: end --out in ${known}`);
}
