// Links that another system wrote, such as the encoder models of training/threads.
import { InputError } from '../../corpora/errors.js';
import type { AnnotatedScene, Parents } from '../../corpora/threads/drama.js';

const keyOf = (document: unknown, scene: unknown, id: unknown): string => `${document}\t${scene}\t${id}`;

/** Reads JSON lines with `document`, `scene`, `id` and `parent`, which must cover every line of `scenes`. */
export function parseLinks(text: string, source: string, scenes: readonly AnnotatedScene[]): Parents[] {
  const links = new Map<string, { parent: string | null; line: number }>();
  text.split('\n').forEach((row, i) => {
    if (row.trim() === '') return;
    try {
      const { document, scene, id, parent } = JSON.parse(row);
      links.set(keyOf(document, scene, id), { parent, line: i + 1 });
    } catch {
      throw new InputError(source, 'not a JSON object', i + 1);
    }
  });
  return scenes.map(({ document, scene }) => {
    const indexOf = new Map(scene.lines.map(({ id }, i) => [id, i]));
    return scene.lines.map(({ id }, i) => {
      const link = links.get(keyOf(document, scene.id, id));
      if (!link) throw new InputError(source, `no link for line ${id} in scene ${scene.id} of ${document}`);
      const parent = link.parent === null ? i : indexOf.get(link.parent);
      if (parent === undefined)
        throw new InputError(source, `the parent ${link.parent} is no line of scene ${scene.id}`, link.line);
      return parent;
    });
  });
}
