// ConvoKit's corpus folder: https://convokit.cornell.edu/documentation/data_format.html

import { type FileWriter, type FolderWriter, jsonLines, type WriterOptions } from './writer.js';

type Meta = Record<string, string | number | null>;
/** The Python type of each field of some metadata, which ConvoKit keeps in an index. */
type MetaTypes = Record<string, 'str' | 'int' | 'float'>;

export interface ConvoKitUtterance {
  /** Unique within its document. */
  id: string;
  replyTo: string | null;
  speaker: string | null;
  text: string;
  meta: Meta;
}

export interface ConvoKitDocument {
  /** Goes before every id, to keep documents apart. */
  id: string;
  /** The first utterance of each is its root, and every other replies to an earlier one. */
  conversations: { meta: Meta; utterances: ConvoKitUtterance[] }[];
}

const scoped = (document: ConvoKitDocument, id: string): string => `${document.id}#${id}`;

/** Nobody knows whether two unnamed turns have one speaker, so each gets its own. */
const speakerId = (document: ConvoKitDocument, { speaker, id }: ConvoKitUtterance): string =>
  scoped(document, speaker ?? `unknown-${id}`);

function utterancesOf(document: ConvoKitDocument): string {
  return document.conversations
    .map(({ utterances }) =>
      jsonLines(
        utterances.map((utterance, position) => ({
          id: scoped(document, utterance.id),
          conversation_id: scoped(document, utterances[0].id),
          text: utterance.text,
          speaker: speakerId(document, utterance),
          meta: utterance.meta,
          'reply-to': utterance.replyTo === null ? null : scoped(document, utterance.replyTo),
          // ConvoKit only sorts by it, and cannot sort nulls.
          timestamp: position,
          vectors: [],
        })),
      ),
    )
    .join('');
}

const speakersOf = (document: ConvoKitDocument): [string, Meta][] =>
  document.conversations.flatMap(({ utterances }) =>
    utterances.map((utterance): [string, Meta] => [speakerId(document, utterance), { name: utterance.speaker }]),
  );

const rootsOf = (document: ConvoKitDocument): [string, Meta][] =>
  document.conversations.map(({ meta, utterances }) => [scoped(document, utterances[0].id), meta]);

const fixedFile = <T>(content: unknown): FileWriter<T> => ({ header: jsonLines([content]), write: () => '' });

const indexOf = (types: MetaTypes): Record<string, string[]> =>
  Object.fromEntries(Object.entries(types).map(([field, type]) => [field, [`<class '${type}'>`]]));

/** A writer for anything that can be told as conversations of replies. */
export function convokitWriter<T>(
  toDocument: (item: T, options: WriterOptions) => ConvoKitDocument,
  types: { utterance: MetaTypes; conversation: MetaTypes },
): FolderWriter<T> {
  const objectFile = (entriesOf: (document: ConvoKitDocument) => [string, Meta][]): FileWriter<T> => ({
    header: '{',
    separator: ',\n',
    footer: '}\n',
    write: (item, options) =>
      [...new Map(entriesOf(toDocument(item, options)))]
        .map(([id, meta]) => `${JSON.stringify(id)}:${JSON.stringify({ meta, vectors: [] })}`)
        .join(',\n'),
  });
  return {
    files: {
      'utterances.jsonl': { write: (item, options) => utterancesOf(toDocument(item, options)) },
      'speakers.json': objectFile(speakersOf),
      'conversations.json': objectFile(rootsOf),
      'corpus.json': fixedFile({}),
      'index.json': fixedFile({
        'utterances-index': indexOf(types.utterance),
        'speakers-index': indexOf({ name: 'str' }),
        'conversations-index': indexOf(types.conversation),
        'overall-index': {},
        version: 1,
        vectors: [],
      }),
    },
  };
}
