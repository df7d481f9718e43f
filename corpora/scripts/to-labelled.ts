import { untimedSentence } from '../document.js';
import type { LabelledDocument } from '../labelled.js';
import { type Script, type ScriptSpeech, speechesOf } from '../script.js';
import { splitSentences } from '../sentences/split.js';

/** Chinese that is written without punctuation parts its sentences with spaces. */
function sentencesOf({ text }: ScriptSpeech, lang: string): string[] {
  const sentences = splitSentences(text, lang);
  return lang === 'zh' ? sentences.flatMap((sentence) => sentence.split(/(?<=\p{sc=Han}) (?=\p{sc=Han})/u)) : sentences;
}

/** A script's own speeches as training data with no times. */
export function scriptToLabelled(
  script: Script,
  lang: string,
  title = script.title ?? script.source,
): LabelledDocument {
  const rows = speechesOf(script).flatMap((speech) =>
    sentencesOf(speech, lang).map((text, i) => ({ text, speaker: speech.speaker, opens: i === 0 })),
  );
  return {
    title,
    origin: 'script',
    source: script.source,
    lang,
    film: script.year === null ? null : { year: script.year },
    asides: [],
    sentences: rows.map(({ text }, i) => untimedSentence(text, i)),
    speakers: rows.map(({ speaker }) => speaker),
    newTurn: rows.map(({ opens }, i) => (i === 0 ? null : opens)),
  };
}
