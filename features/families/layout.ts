// Beyond the paper: line breaks, italics, and what is shown between two sentences without being spoken.
import { category, flag, ofBoth, quantity, Scale } from '../feature.js';

export const lineBreak = category('boundary', 'line break', ['unknown', 'no', 'yes'], ({ sentences, style }, i) => {
  if (sentences[i].startsCue || !style.hasLineBreaks) return 0;
  return sentences[i].startsLine ? 2 : 1;
});

export const italic = flag('sentence', 'italics', ({ sentences }, i) => sentences[i].italic);

export const dashesInCue = quantity(
  'sentence',
  'dashes in its cue',
  new Scale([1, 2]),
  ({ blocks }, i) => blocks[i].dashes,
);

export const aside = category(
  'boundary',
  'shown in between',
  ['nothing', 'lyrics', 'a sound before the speech', 'a sound after the speech', 'a sound on its own'],
  ({ asides, sentences }, i) => {
    const shown = asides[i];
    if (shown === undefined) return 0;
    if (shown.kind === 'lyric') return 1;
    if (shown.cue === sentences[i].spans[0]?.cue) return 2;
    return shown.cue === sentences[i - 1].spans.at(-1)?.cue ? 3 : 4;
  },
);

export const layout = [lineBreak, aside, ...ofBoth(italic, dashesInCue)];
