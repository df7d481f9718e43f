import { hasDash } from '../cues.js';
import { category, flag, ofBoth, quantity, Scale } from '../feature.js';
import { MARKS } from '../text/wording.js';

export const dash = flag('sentence', 'dash', ({ sentences }, i) => hasDash(sentences[i]));
export const openingMark = category('sentence', 'opening mark', MARKS, ({ wordings }, i) => wordings[i].openingMark);
export const closingMark = category('sentence', 'closing mark', MARKS, ({ wordings }, i) => wordings[i].closingMark);
export const endsInQuote = flag('sentence', 'closing quote', ({ wordings }, i) => wordings[i].endsInQuote);
export const pausesAfterOpening = flag(
  'sentence',
  'mark after first word',
  ({ wordings }, i) => wordings[i].pausesAfterOpening,
);
const commas = quantity('sentence', 'commas', new Scale([1, 2, 3]), ({ wordings }, i) => wordings[i].commas);

export const punctuation = ofBoth(dash, openingMark, closingMark, endsInQuote, pausesAfterOpening, commas);
