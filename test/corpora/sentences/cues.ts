import { readDocument } from '../../../src/index.js';
import { srt } from '../../helpers.js';

/** A document of cues that last two seconds each, with no pause between them. */
export const documentOf = (texts, lang = 'en') =>
  readDocument({ text: srt(texts.map((text, i) => [2 * i, 2 * i + 2, text])) }, { lang });

const OPENERS = { dash: '- ', chevrons: '>> ' };

/** Each sentence as `- text`, `>> text`, `NAME| text` or `text`. */
export const sentencesOf = async (texts, lang = 'en') =>
  (await documentOf(texts, lang)).sentences.map(
    ({ opener, speaker, text }) => (opener === 'label' ? `${speaker}| ` : (OPENERS[opener] ?? '')) + text,
  );
