import { Parser } from 'htmlparser2';

const UNSEEN = new Set('script style title nav header footer aside select button noscript template svg'.split(' '));
const PARAGRAPHS = new Set('p h1 h2 h3 h4 h5 h6 hr pre blockquote table ul ol dl center'.split(' '));
const ROWS = new Set('div tr li dt dd section article'.split(' '));

export const isHtml = (text: string): boolean =>
  /<(?:!doctype html|html|body|pre|p|br|div)[\s/>]/i.test(text.slice(0, 5000));

/** The text of a web page, in the lines that a browser shows. */
export function htmlToText(html: string): string {
  const lines: string[] = [];
  let line = '';
  let unseen = 0;
  let preformatted = 0;
  const endLine = () => {
    lines.push(line);
    line = '';
  };
  const edge = (name: string, step: number) => {
    if (UNSEEN.has(name)) unseen += step;
    if (name === 'pre') preformatted += step;
    if (line && (PARAGRAPHS.has(name) || ROWS.has(name))) endLine();
    if (PARAGRAPHS.has(name) && lines.at(-1)) endLine();
    if (name === 'td' && line) line += ' ';
  };
  new Parser({
    onopentagname: (name) => (name === 'br' ? endLine() : edge(name, 1)),
    onclosetag: (name) => edge(name, -1),
    ontext(text) {
      if (unseen > 0) return;
      if (preformatted > 0) line += text;
      else line += text.replace(/[ \t\r\n]+/g, (_, at) => (at === 0 && !line ? '' : ' '));
    },
  }).end(html);
  endLine();
  return lines.join('\n');
}
