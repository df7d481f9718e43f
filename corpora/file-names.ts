// Paths as text, since `node:path` is not in browsers.

export const fileNameOf = (path: string): string => path.replace(/^.*[/\\]/, '');

/** `film.en` for `film.en.srt` or `film.en.srt.gz`. */
export const withoutExtension = (path: string): string => path.replace(/(?<=.)\.\w+(?:\.gz)?$/, '');

// These pick the files of a folder. The format of a file is told by its content.

export const isSubtitleName = (path: string): boolean =>
  /\.(?:srt|vtt|ass|ssa|ttml|dfxp|itt|sbv|sub|xml)(?:\.gz)?$/i.test(path);

export const isScriptName = (path: string): boolean => /\.(?:txt|html?|fountain|fdx|pdf)(?:\.gz)?$/i.test(path);
