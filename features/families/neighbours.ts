// Beyond the paper: the sentence before the pair and the one after it.
import { earlier, later } from '../feature.js';
import { addressees, echo, personShift } from './adjacency.js';
import { wordCount } from './length.js';
import { firstRole, pronouns } from './lexical.js';
import { closingMark, dash } from './punctuation.js';
import { endsCue, startsCue } from './visual.js';

export const neighbours = [
  ...[closingMark, dash, wordCount, firstRole, pronouns].flatMap((feature) => [earlier(feature, 2), later(feature)]),
  ...[echo, personShift, addressees].flatMap((feature) => [earlier(feature), later(feature)]),
  earlier(startsCue, 2),
  later(endsCue),
];
