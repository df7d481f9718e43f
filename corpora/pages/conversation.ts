// The pages on which turns and threads are read and corrected. Their script is in browser/.
import { type Dialogue, turnOfEachSentence } from '../dialogue.js';
import { fileNameOf } from '../file-names.js';
import { groupBy } from '../group-by.js';
import { withLabels } from '../labelled.js';
import { formatLabelled } from '../labelled-format.js';
import type { ThreadedDrama } from '../threads/drama.js';
import { markAside } from '../writers/asides.js';
import type { FileWriter, WriterOptions } from '../writers/writer.js';
import { viewerScript, viewerScriptHash, viewerStyle } from './assets.js';
import { jsonScript, pageHead } from './html.js';
import type { PageData, PageScene, ThreadPageLine, ThreadsData, TurnsData } from './page-data.js';

const rounded = (probability: number): number => Math.floor(probability * 1000) / 1000;

function turnsData(dialogue: Dialogue, { keepNonSpeech }: WriterOptions): TurnsData {
  const { document, model, probabilities, reasons, labels = { speakers: [], newTurn: [] } } = dialogue;
  const turns = turnOfEachSentence(dialogue);
  const asides = groupBy(keepNonSpeech ? document.asides : [], ({ before }) => Math.min(before, turns.length - 1));
  return {
    unit: 'turn',
    name: fileNameOf(document.source),
    lang: document.lang,
    model,
    corpus: formatLabelled(withLabels(document, { speakers: [], newTurn: [] }, document.source, 'corrected')),
    lines: document.sentences.map(({ text, start, end }, i) => ({
      text,
      start,
      end,
      notes: asides.get(i)?.map(markAside) ?? [],
      speaker: labels.speakers[i] ?? (turns[i].first === i ? turns[i].speaker : null),
      named: labels.speakers[i] != null,
      probability: rounded(probabilities[i]),
      given: labels.newTurn[i] != null,
      reasons: reasons?.[i] ?? [],
    })),
  };
}

function threadsData(drama: ThreadedDrama): ThreadsData {
  const lines: ThreadPageLine[] = [];
  const scenes = drama.scenes.map((scene): PageScene => {
    const first = lines.length;
    const indexOf = new Map<string | null, number>(scene.lines.map(({ id }, i) => [id, first + i]));
    for (const { id, turn, text, speaker, directions, parent, startProbability, start, end } of scene.lines)
      lines.push({
        id,
        turn,
        text,
        start: start ?? null,
        end: end ?? null,
        notes: directions,
        speaker,
        named: speaker !== null,
        probability: rounded(startProbability),
        given: false,
        reasons: [],
        parent: indexOf.get(parent) ?? lines.length,
      });
    return { id: scene.id, heading: scene.heading, first, end: lines.length };
  });
  const { document: name, title, lang, model } = drama;
  return { unit: 'thread', name, title, lang, model, lines, scenes };
}

const pageOf = <T>(toData: (item: T, options: WriterOptions) => PageData): FileWriter<T> => ({
  header: `${pageHead('subturn', viewerStyle, viewerScriptHash)}<noscript>This page needs JavaScript.</noscript>\n`,
  write: (item, options) => jsonScript(toData(item, options)),
  footer: `<script>${viewerScript}</script>\n`,
});

export const turnsPage: FileWriter = pageOf(turnsData);
export const threadsPage: FileWriter<ThreadedDrama> = pageOf(threadsData);
