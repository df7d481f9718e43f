import { formatClock } from '../../writers/clock.js';

export type Child = Node | string | false | null | undefined;

/** Makes an element. Strings become text nodes, so nothing from a subtitle is ever parsed as HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (typeof properties === 'string') element.className = properties;
  else Object.assign(element, properties);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** For lists too long to spread into a call. */
export function fragment(nodes: Iterable<Node>): DocumentFragment {
  const all = new DocumentFragment();
  for (const node of nodes) all.append(node);
  return all;
}

export function svg(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag) as SVGElement;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** A button that shows its keyboard shortcut. */
export const button = (label: string, key: string, onclick: () => void, disabled = false): HTMLButtonElement =>
  h('button', { onclick, disabled }, label, key && h('kbd', { ariaHidden: 'true' }, key));

/** Gives an element one of the palette's hues, or leaves it grey. */
export function tint<T extends HTMLElement | SVGElement>(element: T, hue: number | undefined): T {
  if (hue !== undefined) element.style.cssText += `--hue:${hue};--chroma:1`;
  return element;
}

/** `4:05`, or `1:04:05`. */
export const clock = (seconds: number): string => formatClock(seconds, '.').replace(/^(?:00:)?0?|\.\d+$/g, '');
