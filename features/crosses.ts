// Combinations of features that get a weight of their own.
import { addressees, echo, parallel, personShift, rareEcho } from './families/adjacency.js';
import { mergedInSiblings } from './families/alignment.js';
import { wordEdits } from './families/edit-distance.js';
import { name } from './families/global.js';
import {
  dashHabit,
  extraGap,
  gapHabit,
  gapRank,
  hintsByCues,
  hintsByGap,
  punctuationHabit,
  sharingHabit,
} from './families/habits.js';
import { aside, dashesInCue, italic, lineBreak } from './families/layout.js';
import { characters, jointSize, wordCount } from './families/length.js';
import {
  firstRole,
  firstWord,
  lastRole,
  lastWord,
  lastWordButOne,
  mood,
  pronouns,
  secondRole,
  secondWord,
  thirdWord,
} from './families/lexical.js';
import { firstTag, imperative } from './families/part-of-speech.js';
import { closingMark, dash, endsInQuote, openingMark, pausesAfterOpening } from './families/punctuation.js';
import { gap, roughGap, silence } from './families/timing.js';
import { endsCue, startsCue } from './families/visual.js';
import { earlier, type Feature } from './feature.js';

const markBefore = earlier(closingMark);
const ofEach = (...features: Feature[]): Feature[][] => [features.map((feature) => earlier(feature)), features];
const across = (feature: Feature): Feature[] => [earlier(feature), feature];

/** With weights that all languages share, unless a word is among them. */
export const CROSSES: Feature[][] = [
  [dash, startsCue, earlier(dash), earlier(startsCue), endsCue],
  [dash, startsCue, dashHabit, lineBreak],
  [dash, startsCue, dashHabit, sharingHabit],
  [dash, startsCue, ...across(dashesInCue)],
  [dash, startsCue, markBefore],
  [dash, startsCue, mergedInSiblings],
  [dash, startsCue, hintsByGap],
  [dash, startsCue, hintsByCues],
  [gap, gapHabit],
  [roughGap, markBefore],
  [roughGap, firstRole],
  [jointSize, dashHabit, sharingHabit],
  [extraGap, earlier(wordCount)],
  [startsCue, ...across(italic)],
  [startsCue, aside],
  [...across(closingMark), punctuationHabit],
  [markBefore, openingMark, earlier(endsInQuote)],
  [markBefore, firstRole],
  [markBefore, firstTag],
  [markBefore, ...across(wordCount)],
  [...across(closingMark), personShift],
  [...across(closingMark), echo],
  [...across(closingMark), wordEdits],
  [...across(closingMark), addressees],
  [closingMark, rareEcho, parallel],
  [markBefore, ...across(mood)],
  [markBefore, ...across(pronouns)],
  [...across(imperative), pronouns],
  across(firstRole),
  across(name),
  [earlier(lastRole), markBefore],
  ...ofEach(firstRole, secondRole, pausesAfterOpening),
  ...ofEach(firstRole, closingMark, wordCount),

  ...ofEach(firstWord, secondWord),
  ...ofEach(firstWord, secondWord, thirdWord),
  ...ofEach(lastWordButOne, lastWord),
  ...ofEach(firstWord, closingMark, pausesAfterOpening),
  ...ofEach(lastWord, closingMark),
  ...ofEach(firstWord, wordCount),
  across(firstWord),
  [earlier(lastWord), firstWord],
  [markBefore, firstWord],
  [markBefore, firstWord, secondWord],
  [earlier(firstWord), markBefore, firstRole],
  [earlier(pronouns), firstWord, secondWord],
  [startsCue, dash, firstWord],
];

/** With weights for each language, which correct the shared ones. */
export const LANGUAGE_CROSSES: Feature[][] = [
  [dash, startsCue, lineBreak],
  across(closingMark),
  [gapRank],
  [silence],
  ...ofEach(characters),
  [personShift],
];
