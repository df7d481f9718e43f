import { english } from './data/en.js';
import { parseLang } from './names.js';
import { tokenize } from './tokenize.js';

const SAMPLES = 5;
const TEXTS_A_SAMPLE = 32;

/** Function words that other languages seldom have. No other comes near this share of them. */
const ENGLISH = new Set(
  [...english.connectives, ...Object.values(english.words).flat()].filter((word) => word.length > 2),
);
const ENGLISH_SHARE = 0.12;
const ENGLISH_VARIETY = 6;

/** The detector takes longer to load than a film does to segment, and the commonest language does not need it. */
function isPlainlyEnglish(text: string): boolean {
  const tokens = tokenize(text, 'en');
  const found = tokens.filter((token) => ENGLISH.has(token));
  return found.length >= ENGLISH_SHARE * tokens.length && new Set(found).size >= ENGLISH_VARIETY;
}

/** The language of most of the texts, or `und`. Samples are spread out, since openings are often songs or credits. */
export async function detectLanguage(texts: readonly { text: string }[]): Promise<string> {
  const samples: string[] = [];
  const step = Math.max(TEXTS_A_SAMPLE, Math.ceil(texts.length / SAMPLES));
  for (let at = 0; at < texts.length; at += step) {
    samples.push(
      texts
        .slice(at, at + TEXTS_A_SAMPLE)
        .map(({ text }) => text)
        .join(' '),
    );
  }
  if (isPlainlyEnglish(samples.join(' '))) return 'en';

  const { eld } = await import('eld/extrasmall');
  const votes = new Map<string, number>();
  for (const sample of samples) {
    const { language } = eld.detect(sample);
    if (language) votes.set(language, (votes.get(language) ?? 0) + sample.length);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 'und';
}

/** The language that the user gave, in any spelling, or else that of the texts. */
export const chooseLanguage = async (texts: readonly { text: string }[], given?: string): Promise<string> =>
  given === undefined ? detectLanguage(texts) : parseLang(given);
