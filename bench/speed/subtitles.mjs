// A film in each subtitle format. Those named `labelled` carry the speakers.
import { formatClock } from '../../dist/corpora/writers/clock.js';
import { cuesOf, spell } from './film.mjs';

const comma = (seconds) => formatClock(seconds, ',');
const dot = (seconds) => formatClock(seconds, '.');
const each = (film, write, lang) => cuesOf(film, lang).map(write).join('');

export const srt = (film, lang) =>
  each(
    film,
    ({ start, end, lines }, i) => `${i + 1}\n${comma(start)} --> ${comma(end)}\n${lines.join('\n')}\n\n`,
    lang,
  );

const vtt = (film) => `WEBVTT\n\n${srt(film).replace(/(?<=\d),/g, '.')}`;

export const labelledVtt = (film) =>
  `WEBVTT\n\n${film.map((line) => `${dot(line.start)} --> ${dot(line.end)}\n<v ${line.speaker}>${spell(line)}\n\n`).join('')}`;

function ass(film) {
  const clock = (seconds) => dot(seconds).slice(0, -1);
  return `[Script Info]\nScriptType: v4.00+\n\n[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
${each(film, ({ start, end, lines }) => `Dialogue: 0,${clock(start)},${clock(end)},Default,,0,0,0,,${lines.join('\\N')}\n`)}`;
}

const ttml = (film) => `<tt xmlns="http://www.w3.org/ns/ttml"><body><div>
${each(film, ({ start, end, lines }) => `<p begin="${dot(start)}" end="${dot(end)}">${lines.join('<br/>')}</p>\n`)}</div></body></tt>`;

const sbv = (film) => each(film, ({ start, end, lines }) => `${dot(start)},${dot(end)}\n${lines.join('\n')}\n\n`);

const microDvd = (film) =>
  each(film, ({ start, end, lines }) => `{${Math.round(24 * start)}}{${Math.round(24 * end)}}${lines.join('|')}\n`);

const whisper = (film) =>
  JSON.stringify({
    segments: film.map((line) => {
      const [text, { start, end }] = [spell(line), line];
      const at = (i) => start + ((end - start) * i) / line.ranks.length;
      return { start, end, text, words: text.split(' ').map((word, i) => ({ word, start: at(i), end: at(i + 1) })) };
    }),
  });

export function opus(film) {
  let id = 0;
  const block = ({ start, end, lines }, cue) =>
    lines
      .map((line, i) => {
        id++;
        const rows = line.match(/'?\w+|\S/g).map((token, w) => `<w id="${id}.${w + 1}">${token}</w>`);
        if (i === 0) rows.unshift(`<time id="T${cue + 1}S" value="${comma(start)}" />`);
        if (i === lines.length - 1) rows.push(`<time id="T${cue + 1}E" value="${comma(end)}" />`);
        return `  <s id="${id}">\n    ${rows.join('\n    ')}\n  </s>\n`;
      })
      .join('');
  return `<?xml version="1.0" encoding="utf-8"?>\n<document>\n${each(film, block)}</document>\n`;
}

export const sentences = (film, lang) => film.map((line) => `${spell(line, lang)}\n`).join('');

export const SUBTITLE_FILES = {
  'film.srt': srt,
  'film.vtt': vtt,
  'film.ass': ass,
  'film.ttml': ttml,
  'film.sbv': sbv,
  'film.sub': microDvd,
  'whisper.json': whisper,
  'opus.xml': opus,
  'sentences.txt': sentences,
};
