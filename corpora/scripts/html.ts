import { Parser } from 'htmlparser2';

const tags = (names: string): Set<string> => new Set(names.split(' '));
const UNSEEN = tags('script style title nav header footer aside select button noscript template svg');
const PARAGRAPHS = tags('p h1 h2 h3 h4 h5 h6 hr pre blockquote table ul ol dl center');
const ROWS = tags('div tr li dt dd section article');

const LAYOUT_TAG = /<(?:p|br|div|tr|li|dd)[\s/>]/gi;
const STRAY_TAG =
  /<\/?(?:html|head|body|pre|script|title|p|br|b|i|u|em|strong|font|a|span|div|table|tr|td)(?: [^<>\n]{0,300})?\/?>/gi;
const STRAY_COMMENT = /<!--(?:(?!<!--)[\s\S]){0,1000}?-->/g;

/** The text in the lines that a browser shows. */
function render(html: string, keepsLines: boolean): string {
  const lines: string[] = [];
  let line = '';
  let unseen = 0;
  let preformatted = keepsLines ? 1 : 0;
  const endLine = (): void => {
    lines.push(line);
    line = '';
  };
  const cross = (name: string, step: number): void => {
    if (UNSEEN.has(name)) unseen += step;
    if (name === 'pre') preformatted += step;
    if (line && (PARAGRAPHS.has(name) || ROWS.has(name))) endLine();
    if (PARAGRAPHS.has(name) && lines.at(-1)) endLine();
    if (name === 'td' && line) line += ' ';
  };
  new Parser({
    onopentagname: (name) => (name === 'br' ? endLine() : cross(name, 1)),
    onclosetag: (name) => cross(name, -1),
    ontext(text) {
      if (unseen > 0) return;
      line += preformatted > 0 ? text : text.replace(/[ \t\r\n]+/g, (_, at) => (at === 0 && !line ? '' : ' '));
    },
  }).end(html);
  endLine();
  return lines.join('\n');
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** The text of a web page, or of plain text with remains of HTML in it. */
export function withoutHtml(text: string): string {
  if (!/[<&]/.test(text)) return text;
  const tagsMakeLines = count(text, LAYOUT_TAG) > count(text, /^[ \t]*[^<>\s][^<>\n]*$/gm) / 15;
  if (tagsMakeLines) return render(text, false);
  // Some pages hold typed text and forget its <pre>.
  if (/^\s*<(?:!doctype|\?xml|html|head|body|pre)/i.test(text)) return render(text, true);
  const plain = text.replace(STRAY_COMMENT, '').replace(STRAY_TAG, '');
  // `R&D` and `<laughs>` are the writer's own.
  return render(plain.replace(/&(?!#?\w{1,8};)/g, '&amp;').replaceAll('<', '&lt;'), true);
}
