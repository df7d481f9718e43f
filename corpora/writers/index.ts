import type { Dialogue } from '../dialogue.js';

export interface Writer {
  write(dialogue: Dialogue): string;
}

export const WRITERS = {
  text: {
    write: ({ turns }) => turns.map(({ speaker, text }) => `${speaker ? `${speaker}:` : '-'} ${text}\n`).join(''),
  },
  jsonl: {
    write: ({ document: { source, lang, film }, model, turns }) =>
      turns
        .map(
          ({ first: _, ...turn }) => `${JSON.stringify({ source, ...turn, lang, model, film: film ?? undefined })}\n`,
        )
        .join(''),
  },
} satisfies Record<string, Writer>;

export type OutputFormat = keyof typeof WRITERS;
