// What scripts of every layout write alike.

const SLUG = /^(?:[A-Z]?\d+[A-Z]{0,2}[.)]?\s+)?(?:INT|EXT|I\/E|E\/I|INTERIOR|EXTERIOR|Int\.|Ext\.)(?![\p{L}'’])/u;
const SCENE = /^[[(]?(?:(?:new|next|opening|closing) )?sc[eè]ne(?:\s*[:\d–-]|\s+(?:one|two|three|[IVX]+|[A-Z])\b)/i;
const TRANSITION =
  /^(?:(?:[A-Z]+ ){0,2}(?:CUTS?|DISSOLVES?|FADES?|WIPE)(?: (?:TO|IN|OUT|UP|BACK|THROUGH)\b.{0,30}|[:.]?)|[A-Z ]{2,30} TO ?:|(?:THE )?END\.?|(?:END OF |END )?(?:ACT \w+|TEASER|EPISODE|FLASHBACK|MONTAGE|CREDITS)\.?|BLACK ?OUT[.:]?)$/;

export const isHeading = (text: string): boolean => SLUG.test(text) || SCENE.test(text);

export const isTransition = (text: string): boolean => TRANSITION.test(text);

export const opensBracket = (text: string): boolean => /^[([{（]/.test(text);

export const endsSentence = (text: string): boolean => /[.!?…。！？–—-]["'”’)\]*]*$/.test(text.slice(-6));

/** How many brackets are still open after `text`, given `depth` before it. */
export function bracketDepth(text: string, depth = 0): number {
  let open = depth;
  for (const [mark] of text.matchAll(/[()[\]{}（）]/g)) open = opensBracket(mark) ? open + 1 : Math.max(0, open - 1);
  return open;
}

export const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();
