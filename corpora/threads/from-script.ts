import type { Script, ScriptSpeech } from '../script.js';
import { splitSentences } from '../sentences/split.js';
import { addLine, type Drama, type DramaScene } from './drama.js';

/** Cuts a script's speeches into sentences. Ids follow the paper's: `S1` for a scene, `D1` for a line. */
export function scriptToDrama({ source, title, year, scenes }: Script, document: string, lang: string): Drama {
  const drama: Drama = { source, document, title, year, lang, scenes: [] };
  let count = 0;
  scenes.forEach(({ heading, elements }, s) => {
    const scene: DramaScene = { id: `S${s + 1}`, heading, lines: [] };
    let directions: string[] = [];
    for (const element of elements) {
      if (element.kind === 'action') directions.push(element.text);
      else {
        for (const { text, remarks } of sentencesOf(element, lang)) {
          for (const remark of remarks) directions.push(`(${remark})`);
          if (!text) continue;
          addLine(scene, { id: `D${++count}`, speaker: element.speaker, text, directions });
          directions = [];
        }
      }
    }
    if (scene.lines.length > 0) drama.scenes.push(scene);
  });
  return drama;
}

/** Each sentence with the parentheticals before or inside it. Those after the last come with an empty text. */
function* sentencesOf({ text, parentheticals }: ScriptSpeech, lang: string) {
  let end = 0;
  let next = 0;
  for (const sentence of splitSentences(text, lang)) {
    // The splitter closes up white space, so the sentence is found again word by word.
    for (const word of sentence.split(' ')) end = text.indexOf(word, end) + word.length;
    const first = next;
    while (next < parentheticals.length && parentheticals[next].at < end) next++;
    yield { text: sentence, remarks: parentheticals.slice(first, next).map((remark) => remark.text) };
  }
  yield { text: '', remarks: parentheticals.slice(next).map((remark) => remark.text) };
}
