import { Parser } from 'htmlparser2';
import { InputError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { lineAt } from './format.js';

export interface XmlVisitor {
  open(name: string, attributes: Record<string, string>): void;
  text(text: string): void;
  close(name: string): void;
}

/** A character reference must not turn into one of the control characters of `MARK`. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is replaced
export const withoutControls = (text: string): string => text.replace(/[\0-\x08]/g, ' ');

/**
 * Visits an XML document in order. Refuses one that is cut short, wrongly nested or nested too deep, and one that
 * declares entities, so that nothing is ever expanded. `xml` is the part to visit, if the caller has read the rest.
 */
export function walkXml(whole: string, source: string, visitor: XmlVisitor, xml = whole): void {
  let depth = 0;
  let openedAt = -1;
  let ended = false;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > LIMITS.xmlDepth) {
          throw new InputError(source, `XML nested deeper than the limit of ${LIMITS.xmlDepth} elements`);
        }
        openedAt = parser.endIndex;
        visitor.open(name, attributes);
      },
      ontext: (text) => visitor.text(withoutControls(text)),
      onclosetag(name, implied) {
        if (ended) throw new InputError(source, `the XML ends inside <${name.slice(0, 40)}>; the file is truncated`);
        if (implied && !(parser.endIndex === openedAt && xml[openedAt - 1] === '/')) {
          // Only the whole text has the right line numbers.
          if (xml !== whole) walkXml(whole, source, IGNORE);
          const reason = `not well-formed XML: <${name.slice(0, 40)}> is not closed`;
          throw new InputError(source, reason, lineAt(xml, parser.startIndex));
        }
        depth--;
        visitor.close(name);
      },
      onprocessinginstruction(_, declaration) {
        if (declaration.includes('!ENTITY')) throw new InputError(source, 'XML that declares entities is not accepted');
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  ended = true;
  parser.end();
}

const IGNORE: XmlVisitor = { open() {}, text() {}, close() {} };
