import { languageOf } from '../../corpora/languages/index.js';
import { hashToken, tokenize } from '../../corpora/languages/tokenize.js';
import { MARKED_LANGUAGES, MARKERS } from './markers.js';

const CLASSES = ['negation', 'firstPerson', 'secondPerson', 'auxiliary', 'question', 'yes', 'no'] as const;

/** A bit for each word class. */
export const CLASS = Object.fromEntries(CLASSES.map((name, i) => [name, 1 << i])) as Record<
  (typeof CLASSES)[number],
  number
>;

/** What a word does in talk: a word class or a discourse marker. */
export const ROLES = ['other', 'name', ...CLASSES, ...Object.keys(MARKERS)];
export const NAME_ROLE = ROLES.indexOf('name');

/** A node in a trie of listed words and phrases, by token hash. */
export interface Entry {
  classes: number;
  /** An index into `ROLES`; 0 where the tokens so far only begin a phrase. */
  role: number;
  next: Map<number, Entry> | null;
}

const newEntry = (): Entry => ({ classes: 0, role: 0, next: null });

function insert(root: Entry, tokens: string[], role: string, classes: number): void {
  let entry = root;
  for (const hash of tokens.map(hashToken)) {
    entry.next ??= new Map();
    const child = entry.next.get(hash) ?? newEntry();
    entry.next.set(hash, child);
    child.classes |= entry.classes;
    entry = child;
  }
  entry.classes |= classes;
  entry.role = ROLES.indexOf(role);
}

function build(lang: string): Entry {
  const root = newEntry();
  const lists = languageOf(lang).words;
  for (const name of CLASSES) for (const token of lists[name]) insert(root, [token], name, CLASS[name]);
  const column = MARKED_LANGUAGES.indexOf(lang);
  for (const [role, row] of Object.entries(MARKERS))
    for (const phrase of row.split('|')[column]?.split(',') ?? []) insert(root, tokenize(phrase, lang), role, 0);
  return root;
}

const built = new Map<string, Entry>();

export function lexiconOf(lang: string): Entry {
  const lexicon = built.get(lang) ?? build(lang);
  built.set(lang, lexicon);
  return lexicon;
}
