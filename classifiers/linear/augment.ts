// Training documents, made to look like the poorer files that users bring.
import type { Sentence, Speech } from '../../corpora/document.js';
import type { Random } from '../random.js';

type Change = (sentence: Sentence, lang: string) => Partial<Sentence>;

const CHANGES = {
  /** As OPUS XML has it. */
  noLineBreaks: ({ startsCue, opener }) => ({ startsLine: startsCue || opener !== null, italic: false }),
  noDashes: () => ({ opener: null }),
  capitals: ({ text }, lang) => ({ text: lang === 'tr' ? text.toLocaleUpperCase(lang) : text.toUpperCase() }),
  noPunctuation: ({ text }) => ({ text: text.replace(/[^\P{P}'’]+/gu, ' ').trim() }),
  /** As plain text has it: each sentence on a line of its own. */
  untimed: ({ spans }) => ({
    start: null,
    end: null,
    startsCue: true,
    endsCue: true,
    startsLine: true,
    italic: false,
    spans: spans.slice(0, 1),
  }),
} satisfies Record<string, Change>;

export type Degradation = keyof typeof CHANGES;

const SHARES: Record<Degradation, number> = {
  noLineBreaks: 0.15,
  noDashes: 0.04,
  capitals: 0.04,
  noPunctuation: 0.02,
  untimed: 0.03,
};

export const degrade = (speech: Speech, how: Degradation): Speech => ({
  ...speech,
  sentences: speech.sentences.map((sentence) => ({ ...sentence, ...CHANGES[how](sentence, speech.lang) })),
});

/** The speech with each degradation by its chance, so mostly as it was. */
export const augment = (speech: Speech, random: Random): Speech =>
  (Object.keys(SHARES) as Degradation[]).filter((how) => random() < SHARES[how]).reduce(degrade, speech);
