// The formats for corpus builders, which hold conversations.

import type { Dialogue } from '../dialogue.js';
import { conversationsOf } from './conversations.js';
import { convokitWriter } from './convokit.js';
import { type FileWriter, jsonLines } from './writer.js';

export const chat: FileWriter = {
  write(dialogue, options) {
    const { source, lang } = dialogue.document;
    const exchanges = conversationsOf(dialogue, options).filter((utterances) => utterances.length > 1);
    return jsonLines(
      exchanges.map((utterances) => ({
        messages: utterances.map(({ text }, i) => ({ role: i % 2 ? 'assistant' : 'user', content: text })),
        speakers: utterances.map(({ speaker }) => speaker ?? ''),
        source,
        lang,
        start: utterances[0].start,
        end: utterances[utterances.length - 1].end,
      })),
    );
  },
};

export const pairs: FileWriter = {
  write(dialogue, options) {
    const { source, lang } = dialogue.document;
    return jsonLines(
      conversationsOf(dialogue, options).flatMap((utterances) =>
        utterances.slice(1).map((response, i) => ({
          context: utterances[i].text,
          response: response.text,
          speakers: [utterances[i].speaker ?? '', response.speaker ?? ''],
          confidence: response.confidence,
          source,
          lang,
          start: utterances[i].start,
          end: response.end,
        })),
      ),
    );
  },
};

export const convokit = convokitWriter<Dialogue>(
  (dialogue, options) => {
    const { source, lang, film } = dialogue.document;
    const meta = { source, lang, imdb: film?.imdb ?? null, year: film?.year ?? null };
    return {
      id: source,
      conversations: conversationsOf(dialogue, options).map((utterances) => ({
        meta,
        utterances: utterances.map(({ first, speaker, text, turn, start, end, confidence }, i) => ({
          id: String(first + 1),
          replyTo: i > 0 ? String(utterances[i - 1].first + 1) : null,
          speaker,
          text,
          meta: { turn, start, end, confidence },
        })),
      })),
    };
  },
  {
    utterance: { turn: 'int', start: 'float', end: 'float', confidence: 'float' },
    conversation: { source: 'str', lang: 'str', imdb: 'str', year: 'int' },
  },
);
