import { escapeUTF8 } from 'entities/escape';

/** XML 1.0 cannot hold these, even as references. */
const FORBIDDEN = /[^\P{Cc}\t\n\r\x7f-\x9f]|[\p{Cs}\ufffe\uffff]/gu;

/** Text made safe for an element or a quoted attribute. */
export const escapeXml = (text: string): string => escapeUTF8(text.replace(FORBIDDEN, ''));
