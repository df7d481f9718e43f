import { squeeze } from './conventions.js';

/** The line or label that names who speaks. */
export interface CharacterCue {
  speaker: string;
  extensions: string[];
}

const BRACKETED = /[([{（]([^()[\]{}（）]*)(?:[)\]}）]|$)/g;
const BARE_EXTENSION =
  /(?:[ ,]+(V\.? ?O\.?|O\.? ?[SC]\.?|CONT['’]?D\.?|CONT\.|CONTINUED|VOICE[ -]?OVER|OFF[ -]?SCREEN)|(?:['’]S|(?<=S)['’]) ?(VOICE|NARRATION|THOUGHTS?))$/i;

/** The name as written, without its colon or what stands in brackets. */
export const bareName = (text: string): string => squeeze(text.replace(BRACKETED, ' ')).replace(/ ?[:：]$/, '');

/** `Marit (O.S.) (CONT'D)` is MARIT, with two extensions. */
export function parseCue(text: string): CharacterCue {
  const extensions = Array.from(text.matchAll(BRACKETED), (match) => squeeze(match[1])).filter(Boolean);
  let name = bareName(text);
  for (let bare = BARE_EXTENSION.exec(name); bare; bare = BARE_EXTENSION.exec(name)) {
    extensions.unshift(bare[1] ?? bare[2]);
    name = name.slice(0, bare.index);
  }
  return { speaker: name.toUpperCase().replaceAll('’', "'"), extensions };
}
