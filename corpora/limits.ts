/** Input past these limits is refused. Each is far above any real subtitle or script. */
export const LIMITS = {
  /** Bytes in one file, after decompression. */
  fileBytes: 64 * 1024 * 1024,
  /** Cues in one file. */
  cues: 500_000,
  /** Characters in one cue. */
  cueLength: 100_000,
  /** Lines in one subtitle file. */
  lines: 5_000_000,
  /** Arrays, or objects, in one JSON file, each of which costs far more memory than its bytes. */
  jsonBrackets: 2_000_000,
  /** XML elements open at once. */
  xmlDepth: 100,
  /** Hours in one audio or video file. */
  audioHours: 12,
} as const;

export const TOO_LARGE = `larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB for one file`;

/** Whether `text` holds `character` more than `limit` times. */
export function exceeds(text: string, character: string, limit: number): boolean {
  if (text.length <= limit) return false;
  let count = 0;
  for (let at = text.indexOf(character); at >= 0 && count <= limit; at = text.indexOf(character, at + 1)) count++;
  return count > limit;
}
