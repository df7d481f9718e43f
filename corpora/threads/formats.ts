import type { Writer } from '../writers/writer.js';
import type { ThreadedDrama } from './drama.js';

/** The formats of `threads`. Writers load when first used, so that `--help` can read this table at no cost. */
export const THREAD_WRITERS = {
  text: async () => (await import('./writers.js')).text,
  jsonl: async () => (await import('./writers.js')).jsonl,
  html: async () => (await import('../pages/conversation.js')).threadsPage,
  chat: async () => (await import('./writers.js')).chat,
  pairs: async () => (await import('./writers.js')).pairs,
  convokit: async () => (await import('./writers.js')).convokit,
} satisfies Record<string, () => Promise<Writer<ThreadedDrama>>>;

export type ThreadFormat = keyof typeof THREAD_WRITERS;
