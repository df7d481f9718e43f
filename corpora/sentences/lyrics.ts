// Notes, and what stands in for them in files that have none: `#`, `*`, `~`, a lone `?`, or a note's garbled bytes.

const NOTES =
  /[♪♫♬♩¶]+|🎵|🎶|â™[ª«]|^#+(?![\d\p{L}])|^#(?=.*#$)|(?<![\p{L}#])#+$|^\* (?!.*\*)|^~ (?=.* ~)|^\? (?=[a-zA-Z].*\?$)/u;
const CLOSING_SIGNS = /(?: ?[#*~]){1,3}(?: -)?$/;
const ENDS_ON_NOTE = /[♪♫♬♩¶][\s\p{Cc}]*$/u;
const SENTENCE = /^\p{Lu}[^♪♫♬♩]*(?:[^.]\.|[!?])$/u;
/** Two notes together are music with no words. */
const MUSIC = /^[♪♫] ?[♪♫] /;

export const hasNotes = (text: string): boolean => NOTES.test(text);

/** What stands between the notes. */
export const splitAtNotes = (text: string): string[] => text.split(NOTES);

export const lyricOf = (text: string): string => text.trim().replace(/^- /, '').replace(CLOSING_SIGNS, '');

/** Whether a line is said, though it follows a note that nothing closes. */
export const interruptsSong = (line: string, cueText: string): boolean =>
  SENTENCE.test(line) && /[♪♫♬♩]/.test(cueText) && !ENDS_ON_NOTE.test(cueText);

/** The sign for music that opens a line of speech, if there is one. */
export function musicBeforeSpeech(line: string, cueText: string): string | undefined {
  const music = MUSIC.exec(line)?.[0];
  return music && interruptsSong(line.slice(music.length), cueText) ? music : undefined;
}
