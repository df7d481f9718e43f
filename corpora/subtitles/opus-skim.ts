// Nearly all of an OPUS release is sentences in one regular layout. Matching that layout whole is several times faster
// than parsing its tags, and the XML parser is left with whatever else a document holds.
import { decodeXML } from 'entities/decode';
import { withoutControls } from './xml.js';

export interface SentenceVisitor {
  openSentence(id: string): void;
  time(value: string, ends: boolean): void;
  setItalic(italic: boolean): void;
  words(text: string): void;
  closeSentence(): void;
}

const TOKEN = '<w(?: (?:id|alternative|emphasis|initial)="[^"<]*")+>';
const BETWEEN_TOKENS = new RegExp(`</w>\\s*${TOKEN}`, 'g');
const HEAD = /^\s*(?:<\?xml[^<>]*\?>\s*)?<document(?: id="[^"<>]*")?>/;
const SENTENCE = String.raw`(?:<s (?:emphasis="true" )?id ?="([^"<&]*)">\s*)?`;
const TIME = String.raw`(?:<time id="T?\d*([SE])" value="([^"<&]*)" ?/>\s*)?`;
const WORDS = String.raw`(<i>\s*)?(?:${TOKEN}([^<]*)</w>\s*|([^<]*))(</i>\s*)?`;
/** A sentence, or as much of it as one block shows. */
const STEP = new RegExp(String.raw`\s*${SENTENCE}${TIME}${WORDS}${TIME}(</s>)?`, 'y');

/** Most of a tokenised document is the tags of plain tokens, and spaces say the same. */
export const foldTokens = (xml: string): string => xml.replace(BETWEEN_TOKENS, ' ');

/**
 * Visits the regular sentences that open a document, and gives the document without them. Null if one of them turns
 * out to be irregular, and then what was visited is void.
 */
export function skimSentences(xml: string, visitor: SentenceVisitor): string | null {
  const head = HEAD.exec(xml)?.[0];
  if (head === undefined) return xml;
  let inSentence = false;
  let italic = false;
  for (let at = head.length; ; at = STEP.lastIndex) {
    STEP.lastIndex = at;
    const step = STEP.exec(xml) as RegExpExecArray;
    // Destructuring would go through an iterator.
    const { 1: id, 2: firstKind, 3: first, 4: opensItalic, 5: tokens, 6: raw, 7: closesItalic } = step;
    const { 8: lastKind, 9: last, 10: closes } = step;
    if (!inSentence && id === undefined) return head + xml.slice(at);
    if (STEP.lastIndex === at || (inSentence && id !== undefined) || (italic && opensItalic)) return null;
    if (id !== undefined) visitor.openSentence(id);
    if (firstKind) visitor.time(first, firstKind === 'E');
    if (opensItalic) visitor.setItalic(true);
    italic ||= opensItalic !== undefined;
    const text = tokens ?? raw;
    visitor.words(text.includes('&') ? withoutControls(decodeXML(text)) : text);
    if (closesItalic ? !italic : italic && closes) return null;
    if (closesItalic) visitor.setItalic(false);
    italic &&= closesItalic === undefined;
    if (lastKind) visitor.time(last, lastKind === 'E');
    if (closes) visitor.closeSentence();
    inSentence = closes === undefined;
  }
}
