import { InputError } from '../errors.js';
import type { Scene, Script } from '../script.js';
import { htmlToText, isHtml } from './html.js';
import { toLines } from './lines.js';
import { looksLikeCue, readScreenplay } from './screenplay.js';
import { findLabels, readTranscript } from './transcript.js';

function readLayout(text: string): Scene[] {
  const lines = toLines(text);
  const labels = findLabels(lines);
  const labelled = labels.filter((label) => label?.words).length;
  const named = lines.filter((line, i) => !labels[i] && looksLikeCue(line.text)).length;
  return labelled > named ? readTranscript(lines, labels) : readScreenplay(lines);
}

/** Reads a screenplay or transcript, whose format is recognised by its content. */
export function parseScript(text: string, source: string): Script {
  const scenes = readLayout(isHtml(text) ? htmlToText(text) : text);
  if (!scenes.some((scene) => scene.elements.some((element) => element.kind === 'speech'))) {
    throw new InputError(source, 'no speeches found: expected a screenplay, or a transcript with "Name: text" lines');
  }
  return { source, title: null, year: null, scenes };
}
