import { ARROW_TIMES, readBlocks } from './blocks.js';
import type { Content } from './format.js';
import { unroll } from './rolling.js';

const NOT_A_CUE = /^(?:NOTE(?:\s|$)|(?:STYLE|REGION)[ \t]*(?:\n|$))/;

export function readVtt(text: string, source: string): Content {
  const cues = readBlocks(text, source, { times: ARROW_TIMES, body });
  const header = text.slice(0, 1000).split('\n\n', 1)[0];
  return { cues: unroll(cues, /<\d+:[\d:.]+><c>/.test(text)), lang: /^Language: *(\S+)/m.exec(header)?.[1] };
}

/** The standard drops text after a blank line. It is someone's speech, so it stays, unless it names the next cue. */
function body(between: string, _settings: string, isLast: boolean): string {
  const blocks = between.split(/\n\n+|(?<=\S[ \t]{0,9})\n[ \t]+\n/);
  const lastBlock = blocks[blocks.length - 1];
  if (!isLast && blocks.length > 1 && !lastBlock.trim().includes('\n')) blocks.pop();
  return blocks.filter((block) => !NOT_A_CUE.test(block)).join('\n');
}
