// A film in each script format.
import { pdf } from '../../test/pdf.mjs';
import { groups, scenesOf, spell } from './film.mjs';

const LINES_A_PAGE = 55;

/** The script's lines, from a function for each kind of element. */
const linesOf = (film, { heading, action, speech }) =>
  scenesOf(film).flatMap((scene) => [
    ...heading(scene.heading),
    ...scene.speeches.flatMap((own) => [...(own.action ? action(own.action) : []), ...speech(own)]),
  ]);

const paragraph = (text) => [text, ''];
const wrap = (text, indent, width) =>
  text.match(new RegExp(`\\S.{0,${width}}(?= |$)`, 'g')).map((line) => ' '.repeat(indent) + line);

const screenplay = (film) =>
  linesOf(film, {
    heading: paragraph,
    action: (text) => [...wrap(text, 0, 60), ''],
    speech: ({ speaker, text }) => [...wrap(speaker, 22, 35), ...wrap(text, 10, 35), ''],
  });

const transcript = (film) =>
  linesOf(film, {
    heading: (text) => [`[Scene: ${text}]`],
    action: (text) => [`(${text})`],
    speech: ({ speaker, text }) => [`${speaker}: ${text}`],
  });

export const fountain = (film) =>
  linesOf(film, { heading: paragraph, action: paragraph, speech: ({ speaker, text }) => [speaker, text, ''] }).join(
    '\n',
  );

function fdx(film) {
  const typed = (type) => (text) => [`<Paragraph Type="${type}"><Text>${text}</Text></Paragraph>`];
  const lines = linesOf(film, {
    heading: typed('Scene Heading'),
    action: typed('Action'),
    speech: ({ speaker, text }) => [...typed('Character')(speaker), ...typed('Dialogue')(text)],
  });
  return `<?xml version="1.0"?>\n<FinalDraft><Content>\n${lines.join('\n')}\n</Content></FinalDraft>\n`;
}

/** Chang, Chen and Bamman's TSV. A thread starts with each scene, and with some of the questions. */
export function annotations(film) {
  const rows = film.map((line, i) => {
    const anno = line.opensScene || (line.mark === '?' && i % 3 === 0) ? `T${i}` : `D${i - 1}`;
    return ['film', line.scene, `D${i}`, line.speaker, spell(line), anno].join('\t');
  });
  return ['filename\tscene_id\tnew_line_no\tspeaker_label\tline_text\tanno', ...rows].join('\n');
}

export const SCRIPT_FILES = {
  'screenplay.txt': (film) => screenplay(film).join('\n'),
  'transcript.txt': (film) => transcript(film).join('\n'),
  'transcript.html': (film) => `<!DOCTYPE html><html><body><p>${transcript(film).join('</p>\n<p>')}</p></body></html>`,
  'script.fountain': fountain,
  'script.fdx': fdx,
  'script.pdf': (film) => pdf(groups(screenplay(film), (line, page) => line === '' && page.length > LINES_A_PAGE - 10)),
};
