import type { Document, Subtitles } from '../document.js';
import { detectLanguage } from '../languages/detect.js';
import { languageOf } from '../languages/index.js';
import { parseLang } from '../languages/names.js';
import { SentenceAssembler } from './assemble.js';
import { pickSide } from './bilingual.js';
import { carryLabels, dropTurnNumbers } from './carried-names.js';
import { habitsOf } from './habits.js';
import { RunReader } from './runs.js';

/** Cuts cues into sentences. The language is that of the option, else the file's own, else detected. */
export async function toDocument(subtitles: Subtitles, options: { lang?: string } = {}): Promise<Document> {
  const { source, format, film, cues, original } = subtitles;
  const given = options.lang ? parseLang(options.lang) : subtitles.lang;
  const side = await pickSide(cues, given);
  const lang = given ?? (await detectLanguage(side));
  const language = languageOf(lang);
  const habits = habitsOf(side, language);

  const reader = new RunReader(side, lang, language, habits);
  const assembler = new SentenceAssembler(language, habits, format === 'text');
  for (let i = 0; i < side.length; i++) assembler.addCue(side[i], i, reader.read(side[i]));
  const { sentences, asides } = assembler;
  dropTurnNumbers(sentences);
  carryLabels(sentences);
  return { source, lang, film, sentences, asides, format, cues, original };
}
