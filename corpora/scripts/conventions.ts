// What scripts of every layout write alike.

const SLUG =
  /^(?:[A-Z]{0,2}\d+[A-Z]{0,2}[.)]?\s+|\d[\w-]{0,3}?)?(?:INT|EXT|I\.?\/E|E\/I|INTERIOR|EXTERIOR|ИНТ|НАТ|[Ii]nt[./]|[Ee]xt[./])(?![\p{L}'’])/u;
const SCENE =
  /^[[(]?(?:(?:new|next|opening|closing) )?(?:sc[eè]ne|szene)(?: ?[:\d–-]| (?:one|two|three|[IVX]+|[B-H])\b)/i;
const TRANSITIONS = [
  /^(?:[A-Z]+ ){0,2}(?:CUTS?|DISSOLVES?|FADES?|WIPE)(?: (?:TO|IN|OUT|UP|BACK|THROUGH)\b.{0,30}|[:.]?)$/,
  /^[A-Z ]{2,30} TO ?:$/,
  /^(?:END OF |END )?(?:ACT \w+|TEASER|EPISODE|FLASHBACK|MONTAGE|(?:OPENING |CLOSING )?CREDITS)\.?$/,
  /^(?:(?:THE )?END|BLACK ?OUT|COMMERCIAL BREAK)[.:]?$/,
];

export const isHeading = (text: string): boolean => SLUG.test(text) || SCENE.test(text);

/** Whether plain text has the scene headings of a screenplay. */
export const isScreenplay = (text: string): boolean => /^[ \t\d.]{0,40}(?:INT|EXT)\.[ /]/m.test(text);

export const isTransition = (text: string): boolean =>
  text.length < 70 && TRANSITIONS.some((pattern) => pattern.test(text));

export const endsSentence = (text: string): boolean => /[.!?…。！？–—-]["'”’)\]*]*$/.test(text.slice(-6));

/** Action is told in the third person, and seldom asks. */
export const soundsSpoken = (text: string): boolean => /\bI\b|\b(?:[Yy]our?|[Mm][ey]|[Oo]h|[Yy]eah)\b|[?？]/.test(text);

/** Gives a test of whether a text opens as action does, in the present tense: `Marit leaves.` The names are in capitals. */
export function narrationTest(names: readonly string[]): (text: string) => boolean {
  const subjects = new Set([...new Set(names), 'HE SHE THEY CUT FADE ENTER EXIT'].flatMap((name) => name.split(' ')));
  return (text) => {
    const subject = /^(\p{Lu}[\p{L}.]*)(?: \p{Lu}[\p{L}.]+)? (?!was|were|ha[dv]|did|said|[wc]ould)[\p{Ll}(]/u.exec(
      text,
    )?.[1];
    return subject !== undefined && subjects.has(subject.toUpperCase()) && !soundsSpoken(text);
  };
}

export const hasLowerCase = (text: string): boolean => /\p{Ll}/u.test(text);

export const startsInLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);

export const squeeze = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
