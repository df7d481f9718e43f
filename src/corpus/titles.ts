import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { unreadable } from '../input.js';

/** One film or episode: a folder that holds subtitles, or a script in a folder that holds none. */
export interface TitleFolder {
  /** Its path below the top folder, as `show/episode`. */
  title: string;
  subtitles: string[];
  script?: string;
}

const SUBTITLE_NAME = /\.(?:srt|vtt|ass|ssa|sub|sbv|ttml|dfxp|xml)(?:\.gz)?$/i;
const SCRIPT_EXTENSION = /\.(?:txt|html?|fountain|fdx|pdf)$/i;
const SCRIPT_NAME = /script|screenplay|\.(?:fountain|fdx)$/i;

/** Every title at or below `top`, in order of name. */
export async function findTitles(top: string): Promise<TitleFolder[]> {
  const titles: TitleFolder[] = [];
  const visited = new Set<string>();
  async function visit(folder: string, names: string[]): Promise<void> {
    const { dev, ino } = await stat(folder, { bigint: true });
    // A link may lead back to a folder above.
    if (visited.has(`${dev}:${ino}`)) return;
    visited.add(`${dev}:${ino}`);
    const files: string[] = [];
    const entries = await readdir(folder, { withFileTypes: true });
    for (const entry of entries.sort((x, y) => (x.name < y.name ? -1 : 1))) {
      if (entry.name.startsWith('.')) continue;
      const path = join(folder, entry.name);
      if (entry.isDirectory() || (entry.isSymbolicLink() && (await isFolder(path))))
        await visit(path, [...names, entry.name]);
      else files.push(entry.name);
    }
    const subtitles = files.filter((name) => SUBTITLE_NAME.test(name));
    const texts = files.filter((name) => SCRIPT_EXTENSION.test(name));
    if (subtitles.length === 0) {
      for (const name of texts)
        titles.push({ title: [...names, name].join('/'), subtitles, script: join(folder, name) });
      return;
    }
    const script = texts.length === 1 ? texts[0] : texts.find((name) => SCRIPT_NAME.test(name));
    titles.push({
      title: names.join('/') || basename(resolve(top)),
      subtitles: subtitles.map((name) => join(folder, name)),
      script: script && join(folder, script),
    });
  }
  await visit(top, []).catch((error) => {
    throw unreadable(error, error.path ?? top);
  });
  return titles;
}

export const isFolder = (path: string): Promise<boolean> =>
  stat(path).then(
    (entry) => entry.isDirectory(),
    () => false,
  );
