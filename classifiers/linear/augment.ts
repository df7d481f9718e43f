// Training documents, made to look like the poorer files that users bring.
import type { Sentence, Speech } from '../../corpora/document.js';
import { secondsBetween } from '../../features/cues.js';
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
  noDashes: 0.05,
  capitals: 0.04,
  noPunctuation: 0.02,
  untimed: 0.03,
};

export const degrade = (speech: Speech, how: Degradation): Speech => ({
  ...speech,
  sentences: speech.sentences.map((sentence) => ({ ...sentence, ...CHANGES[how](sentence, speech.lang) })),
});

const PACKED_SHARE = 0.12;
const CUE_CHARACTERS = 80;

/**
 * As broadcasters who tell speakers apart by colour have it, and speech recognisers: no dashes,
 * and cues and lines that are filled whoever speaks. How often that happens varies from file to file.
 */
function pack(speech: Speech, random: Random): Speech {
  const { sentences } = degrade(speech, 'noDashes');
  const [joins, wraps] = [0.8 * random(), random()];
  let characters = 0;
  sentences.forEach((sentence, i) => {
    const before = sentences[i - 1];
    if (sentence.startsCue) {
      let own = sentence.text.length;
      for (let next = i + 1; sentences[next]?.startsCue === false; next++) own += sentences[next].text.length;
      const fits = before && secondsBetween(before.end, sentence.start) < 0.5 && characters + own <= CUE_CHARACTERS;
      if (fits && random() < joins) sentence.startsCue = before.endsCue = false;
      characters = sentence.startsCue ? own : characters + own;
    }
    if (!sentence.startsCue && random() < wraps) sentence.startsLine = random() < 0.25;
  });
  return { ...speech, sentences };
}

/** The speech with each degradation by its chance, so mostly as it was. */
export const augment = (speech: Speech, random: Random): Speech =>
  (Object.keys(SHARES) as Degradation[])
    .filter((how) => random() < SHARES[how])
    .reduce(degrade, random() < PACKED_SHARE ? pack(speech, random) : speech);
