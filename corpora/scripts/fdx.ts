// Final Draft's XML.

import type { Script } from '../script.js';
import { walkXml } from '../subtitles/xml.js';
import { opensBracket } from './brackets.js';
import { SceneBuilder } from './builder.js';
import { readTitlePage } from './title-page.js';

export const isFdx = (text: string): boolean => /<FinalDraft[\s>]/.test(text.slice(0, 2000));

/** Where printed text stands. Notes, summaries, headers and omitted scenes hold paragraphs too, at other paths. */
const PRINTED = /^FinalDraft\/(TitlePage\/)?Content\/Paragraph(?:\/DualDialogue\/Paragraph)?$/;

export function readFdx(xml: string, source: string): Omit<Script, 'source'> {
  const builder = new SceneBuilder();
  const front: string[] = [];
  const path: string[] = [];
  let [type, text] = ['', ''];
  let speaking = false;
  let dualSpeeches: number | null = null;

  const addParagraph = (): void => {
    const spoken = speaking && /^(?:Dialogue|Parenthetical|Lyrics|Singing)$/.test(type);
    if (type === 'Scene Heading') builder.heading(text);
    else if (type === 'Character') builder.cue(text, dualSpeeches !== null && dualSpeeches++ > 0);
    else if (spoken) builder.append(type === 'Parenthetical' && !opensBracket(text.trim()) ? `(${text})` : text);
    else if (type !== 'Transition') builder.action(text);
    speaking = spoken || type === 'Character';
  };

  walkXml(xml, source, {
    open(name, attributes) {
      path.push(name);
      if (name === 'DualDialogue') dualSpeeches = 0;
      if (PRINTED.test(path.join('/'))) type = attributes.Type ?? '';
    },
    text(part) {
      if (path.at(-1) === 'Text' && PRINTED.test(path.slice(0, -1).join('/'))) text += part;
    },
    close(name) {
      const printed = PRINTED.exec(path.join('/'));
      path.pop();
      if (name === 'DualDialogue') dualSpeeches = null;
      if (!printed) return;
      if (printed[1]) front.push(text);
      else if (text.trim()) addParagraph();
      text = '';
    },
  });
  return { ...readTitlePage(front), scenes: builder.finish() };
}
