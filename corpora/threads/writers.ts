import { buildTurns, type Dialogue, joinSentences } from '../dialogue.js';
import { untimedSentence } from '../document.js';
import { groupBy } from '../group-by.js';
import { toThousandths } from '../numbers.js';
import { convokitWriter } from '../writers/convokit.js';
import * as exchanges from '../writers/exchanges.js';
import { type FileWriter, jsonLines } from '../writers/writer.js';
import type { ThreadedDrama, ThreadedLine } from './drama.js';

const byThread = (lines: readonly ThreadedLine[]) => [...groupBy(lines, ({ thread }) => thread).values()];

function threadText(lines: readonly ThreadedLine[], lang: string): string {
  const turns = [...groupBy(lines, ({ turn }) => turn).values()].map((own) => {
    const { speaker } = own[0];
    return `    ${speaker ? `${speaker}:` : '-'} ${joinSentences(
      own.map((line) => line.text),
      lang,
    )}\n`;
  });
  return `  Thread ${lines[0].thread}\n${turns.join('')}`;
}

export const text: FileWriter<ThreadedDrama> = {
  separator: '\n',
  write({ document, lang, scenes }) {
    const blocks = scenes.map(({ id, heading, lines }) => {
      const threads = byThread(lines).map((thread) => threadText(thread, lang));
      return `${heading ? `${id} ${heading}` : id}\n${threads.join('')}`;
    });
    return `==> ${document} <==\n${blocks.join('\n')}`;
  },
};

export const jsonl: FileWriter<ThreadedDrama> = {
  write: ({ source, document, scenes }) =>
    jsonLines(
      scenes.flatMap(({ id: scene, lines }) =>
        lines.map(({ id, speaker, text, parent, thread, startProbability, start, end }) => ({
          source,
          document,
          scene,
          id,
          speaker,
          text,
          parent,
          thread,
          startProbability: toThousandths(startProbability),
          start,
          end,
        })),
      ),
    ),
};

/** A conversation for each thread, and an utterance for each sentence. */
export const convokit = convokitWriter<ThreadedDrama>(
  ({ source, document, title, year, lang, scenes }) => ({
    id: `${source}#${document}`,
    conversations: scenes.flatMap(({ id: scene, heading, lines }) =>
      byThread(lines).map((own) => ({
        meta: { source, document, title, year, lang, scene, heading, thread: own[0].thread },
        utterances: own.map(({ id, parent, speaker, text, turn, start = null, end = null }) => ({
          id: `${scene}-${id}`,
          replyTo: parent && `${scene}-${parent}`,
          speaker,
          text,
          meta: { turn, start, end },
        })),
      })),
    ),
  }),
  {
    utterance: { turn: 'int', start: 'float', end: 'float' },
    conversation: {
      source: 'str',
      document: 'str',
      title: 'str',
      year: 'int',
      lang: 'str',
      scene: 'str',
      heading: 'str',
      thread: 'int',
    },
  },
);

function toDialogue({ source, lang, scenes, model }: ThreadedDrama): Dialogue {
  const lines = scenes.flatMap((scene) => scene.lines);
  const sentences = lines.map(({ text, start = null, end = null }, i) => ({ ...untimedSentence(text, i), start, end }));
  const probabilities = Float32Array.from(
    scenes.flatMap((scene) =>
      scene.lines.map(({ turn, turnProbability }, i) => turnProbability ?? Number(turn !== scene.lines[i - 1]?.turn)),
    ),
  );
  const speech = { source, lang, film: null, sentences, asides: [] };
  return {
    document: { ...speech, format: 'text', cues: [], original: '' },
    model,
    probabilities,
    turns: buildTurns(
      speech,
      probabilities,
      lines.map(({ speaker }) => speaker),
    ),
    threads: lines.map(({ thread }) => thread),
  };
}

const cutByThread = (writer: FileWriter): FileWriter<ThreadedDrama> => ({
  write: (drama, options) => writer.write(toDialogue(drama), options),
});

export const chat = cutByThread(exchanges.chat);
export const pairs = cutByThread(exchanges.pairs);
