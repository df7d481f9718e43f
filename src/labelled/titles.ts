import { basename, join, resolve } from 'node:path';
import { isScriptName, isSubtitleName } from '../../corpora/file-names.js';
import { walkFolders } from '../io/folders.js';

/** One film or episode: a folder that holds subtitles, or a script in a folder that holds none. */
export interface TitleFolder {
  /** Its path below the top folder, as `show/episode`. */
  title: string;
  subtitles: string[];
  script?: string;
}

const SURELY_SCRIPT = /script|screenplay|\.(?:fountain|fdx)$/i;

/** Every title at or below `top`, in order of name. */
export function findTitles(top: string): TitleFolder[] {
  return walkFolders(top).flatMap(({ names, files }): TitleFolder | TitleFolder[] => {
    const pathOf = (name: string) => join(top, ...names, name);
    const subtitles = files.filter(isSubtitleName).map(pathOf);
    const texts = files.filter(isScriptName);
    if (subtitles.length === 0)
      return texts.map((name) => ({ title: [...names, name].join('/'), subtitles, script: pathOf(name) }));
    const script = texts.length === 1 ? texts[0] : texts.find((name) => SURELY_SCRIPT.test(name));
    return { title: names.join('/') || basename(resolve(top)), subtitles, script: script && pathOf(script) };
  });
}
