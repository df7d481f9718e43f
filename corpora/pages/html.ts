import { escapeXml } from '../escape-xml.js';

/** HTML that is safe as it stands. Whatever else goes into `html` is text. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function toSource(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(toSource).join('');
  return content === false || content == null ? '' : escapeXml(String(content));
}

/** A template whose values are escaped, for elements and quoted attributes alike. */
export const html = (strings: TemplateStringsArray, ...values: Content[]): Markup =>
  new Markup(strings.reduce((source, string, i) => source + toSource(values[i - 1]) + string));

/** With no `<` in it, no text can close the element or open a comment. */
export const jsonScript = (value: unknown): string =>
  `<script type="application/json">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>\n`;

/** Opens a page that may fetch nothing and run no script but the one with `scriptHash`. */
export const pageHead = (title: string, style: string, scriptHash?: string): string =>
  html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'${scriptHash && `; script-src '${scriptHash}'`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(style)}</style>
<body>
`.source;
