// Figures and names as people read them.

export const count = (value: number): string => value.toLocaleString('en');

export const plural = (value: number, noun: string, nouns = `${noun}s`): string =>
  `${count(value)} ${value === 1 ? noun : nouns}`;

export const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`;

/** With a true minus, and no sign where it rounds to nothing. */
export const signed = (value: number, digits: number): string =>
  `${Number(value.toFixed(digits)) === 0 ? '' : value < 0 ? '−' : '+'}${Math.abs(value).toFixed(digits)}`;

/** `--max-pause` for `maxPause`. */
export const flagOf = (option: string): string =>
  `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
