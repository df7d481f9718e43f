import { XMLValidator } from 'fast-xml-parser';
import { Parser } from 'htmlparser2';
import { InputError } from '../errors.js';
import { LIMITS } from '../limits.js';

export interface XmlVisitor {
  open(name: string, attributes: Record<string, string>): void;
  text(text: string): void;
  close(name: string): void;
}

/**
 * Visits an XML document in order, refusing one that is cut short or nested too deep. Entities that the document
 * declares are never expanded. Faults are placed by the lines of `original`.
 */
export function walkXml(xml: string, source: string, visitor: XmlVisitor, original = xml): void {
  let depth = 0;
  let openedAt = -1;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > LIMITS.xmlDepth) {
          throw new InputError(source, `XML nested deeper than the limit of ${LIMITS.xmlDepth} elements`);
        }
        openedAt = parser.endIndex;
        visitor.open(name, attributes);
      },
      ontext: visitor.text,
      onclosetag(name, implied) {
        const selfClosing = parser.endIndex === openedAt && xml[openedAt - 1] === '/';
        if (implied && !selfClosing) throw malformed(original, source);
        depth--;
        visitor.close(name);
      },
      onprocessinginstruction(_, declaration) {
        if (declaration.includes('!ENTITY')) throw new InputError(source, 'XML that declares entities is not accepted');
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
}

function malformed(xml: string, source: string): InputError {
  const result = XMLValidator.validate(xml);
  if (result === true || result.err.code === 'InvalidXml' || result.err.msg.startsWith('Unclosed')) {
    return new InputError(source, 'the XML ends before its elements close; the file is truncated');
  }
  return new InputError(source, `not well-formed XML: ${result.err.msg.slice(0, 200)}`, result.err.line);
}
