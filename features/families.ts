import { adjacency } from './families/adjacency.js';
import { alignment } from './families/alignment.js';
import { editDistance } from './families/edit-distance.js';
import { global } from './families/global.js';
import { habits } from './families/habits.js';
import { layout } from './families/layout.js';
import { length } from './families/length.js';
import { lexical } from './families/lexical.js';
import { neighbours } from './families/neighbours.js';
import { partOfSpeech } from './families/part-of-speech.js';
import { punctuation } from './families/punctuation.js';
import { timing } from './families/timing.js';
import { visual } from './families/visual.js';
import type { Family } from './family-names.js';
import type { Feature } from './feature.js';

export const FEATURES_BY_FAMILY: Record<Family, Feature[]> = {
  timing,
  punctuation,
  lexical,
  pos: partOfSpeech,
  visual,
  length,
  adjacency,
  'edit-distance': editDistance,
  global,
  alignment,
  neighbours,
  layout,
  habits,
};
