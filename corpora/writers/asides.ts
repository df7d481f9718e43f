import type { Aside } from '../document.js';

/** A sound cue or a lyric in the marks that subtitles give it. */
export const markAside = ({ kind, text }: Pick<Aside, 'kind' | 'text'>): string =>
  kind === 'lyric' ? `♪ ${text} ♪` : `[${text}]`;
