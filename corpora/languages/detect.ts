import type { Cue } from '../document.js';

const SAMPLES = 5;
const CUES_A_SAMPLE = 16;

/** The language of most of the cues, or `und`. Samples are spread out, since openings are often songs or credits. */
export async function detectLanguage(cues: readonly Cue[]): Promise<string> {
  const { eld } = await import('eld/extrasmall');
  const votes = new Map<string, number>();
  const step = Math.max(CUES_A_SAMPLE * 2, Math.ceil(cues.length / SAMPLES));
  for (let at = 0; at < cues.length; at += step) {
    const sample = cues
      .slice(at, at + CUES_A_SAMPLE * 2)
      .map((cue) => cue.text)
      .join(' ');
    const { language } = eld.detect(sample);
    if (language) votes.set(language, (votes.get(language) ?? 0) + sample.length);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 'und';
}
