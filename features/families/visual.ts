import { earlier, flag, ofBoth, quantity, Scale } from '../feature.js';

export const startsCue = flag('sentence', 'starts a cue', ({ sentences }, i) => sentences[i].startsCue);
export const endsCue = flag('sentence', 'ends a cue', ({ sentences }, i) => sentences[i].endsCue);
const cueCount = quantity('sentence', 'cues', new Scale([2, 3]), ({ sentences }, i) => sentences[i].spans.length);

const blockSentences = quantity(
  'sentence',
  'sentences in its cue',
  new Scale([2, 3, 4]),
  ({ blocks }, i) => blocks[i].sentences,
);

export const visual = [startsCue, earlier(startsCue), endsCue, ...ofBoth(cueCount, blockSentences)];
