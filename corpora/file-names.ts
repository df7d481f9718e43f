// Paths as text, since `node:path` is not in browsers.

export const fileNameOf = (path: string): string => path.replace(/^.*[/\\]/, '');

/** `film.en` for `film.en.srt` or `film.en.srt.gz`. */
export const withoutExtension = (path: string): string => path.replace(/(?<=.)\.\w+(?:\.gz)?$/, '');
