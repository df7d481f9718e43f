import { InputError } from '../../corpora/errors.js';
import type { Input } from '../io/input.js';
import type { ZipMember } from './zip.js';

/** Where a document lies. Plain data, so that a worker can read it for itself. */
export interface Location {
  /** Its name in results: the path, or for a zip member the zip's path, a slash and the member's. */
  source: string;
  /** Its path below the folder or zip that it was found in. Null if the user named it. */
  relative: string | null;
  size: number;
  /** Changes when the content does. */
  stamp: number;
  member?: ZipMember;
  /** The document itself, when it came on a stream. */
  content?: string | Uint8Array;
  /** Why this zip or folder could not be listed. It fails in its turn, like a bad document. */
  fault?: string;
}

export async function inputOf({ source, size, stamp, member, content, fault }: Location): Promise<Input> {
  if (fault) throw new InputError(source, fault);
  if (typeof content === 'string') return { text: content, source };
  if (content) return { bytes: content, source };
  if (!member) return source;
  const { readMember } = await import('./zip.js');
  return { bytes: await readMember({ source, size, stamp, member }), source };
}
