import { type Language, list } from '../language.js';

/** For every language with no file of its own. */
export const neutral: Language = {
  apostrophe: 'both',
  abbreviations: list('mr mrs ms dr dra prof sr sra srta sig st'),
  connectives: [],
  roles: [],
  leadIns: [],
  words: { firstPerson: [], secondPerson: [], negation: [], question: [], auxiliary: [], yes: [], no: [] },
};
