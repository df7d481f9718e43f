// The readers against other projects' expected results, and the turns of one episode in several formats. Needs ffmpeg.
// usage: node bench/subtitle-agreement.mjs DATA [--list]    (--list prints the cues that differ)
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSubtitles, segment, writeDialogues } from '../dist/src/index.js';
import { readArguments } from './helpers/arguments.mjs';
import { run, scratchFolder } from './helpers/measure.mjs';
import { percent, sum, table } from './helpers/report.mjs';

const [data, { list }] = readArguments(['DATA'], { list: { type: 'boolean' } });
const at = (path) => join(data, 'reference/formats', path);
const json = (path) => JSON.parse(readFileSync(at(path), 'utf8'));
const plain = (text) => text.replace(/[\s\p{Cc}]+/gu, '');
const cuesOf = async (input) => (await readSubtitles(input).catch(() => ({ cues: [] }))).cues;

/** Each expected cue must be among the file's. It may give any of `start`, `end` and `text`. */
async function held(input, expected) {
  const cues = await cuesOf(input);
  const near = (wanted, found) => wanted === undefined || Math.abs(wanted - found) < 0.011;
  return expected.map(({ start, end, text }) => {
    const same = (cue) => near(start, cue.start) && near(end, cue.end) && plain(text ?? cue.text) === plain(cue.text);
    const holds = cues.some(same) || plain(text ?? '-') === '';
    if (list && !holds)
      console.log(JSON.stringify([input, start, end, text, cues.find((cue) => near(start, cue.start))]));
    return holds;
  });
}

const namesIn = (folder, pattern) =>
  readdirSync(at(folder)).flatMap((name) => (pattern.test(name) ? `${folder}/${name}` : []));
const twins = (folder, pattern, twin) =>
  namesIn(folder, pattern).map(async (name) => held(at(name), await cuesOf(at(twin(name)))));
const SUITES = {
  'subtitle.js': namesIn('subtitle.js', /\.(?:srt|vtt)$/).map((name) => {
    const cues = json(`${name}.json`).flatMap(({ type, data }) => (type === 'cue' ? data : []));
    const untagged = (text) => text.replace(/<[^<>]*>/g, '');
    return held(
      at(name),
      cues.map(({ start, end, text }) => ({ start: start / 1000, end: end / 1000, text: untagged(text) })),
    );
  }),
  'pysubs2, TTML against ASS': twins('pysubs2', /\.ttml$/, (name) => name.replace('.ttml', '.ass')),
  'astisub, in against out': twins('astisub', /^example-in(?:-styled|-html-entities|-breaklines)?\./, (name) =>
    name.replace('-in', '-out'),
  ),
  'web-platform-tests, files': Object.entries(json('vtt/w3c/wpt-file-parsing/expected.json')).map(
    ([name, { cues }]) => {
      const expected = Object.values(cues).map(({ startTime, endTime, text }) => ({
        start: startTime,
        end: endTime,
        text,
      }));
      return held(at(`vtt/w3c/wpt-file-parsing/${name}`), expected);
    },
  ),
  'web-platform-tests, cue text': namesIn('vtt/w3c/wpt-cue-parsing', /\.json$/)
    .flatMap(json)
    .map(({ text, expectedTree }) => {
      const shown = [...expectedTree.matchAll(/^\| +"(.*?)"$/gms)].map((match) => match[1]).join('');
      return held({ text: `WEBVTT\n\n00:00.000 --> 00:01.000\n${text}` }, [{ text: shown }]);
    }),
};
const suites = await Promise.all(Object.values(SUITES).map(async (files) => (await Promise.all(files)).flat()));
const suiteRow = table('expected results', 'cues', 'hold');
for (const [i, name] of Object.keys(SUITES).entries()) suiteRow(name, suites[i].length, sum(suites[i], Number));

const scratch = scratchFolder();
const episodes = ['en-tv', 'en-film'].flatMap((set) => {
  const names = readdirSync(join(data, 'benchmark', set)).filter((name) => name.endsWith('.srt'));
  return names.sort().flatMap((name, i) => (i % 10 === 0 ? join(data, 'benchmark', set, name) : []));
});
const turnsOf = ({ turns }) => turns.map(({ speaker, text }) => `${speaker} ${text}`);
const formatRow = table(`${episodes.length} SRT files, as`, 'turns', 'the same %');
for (const extension of ['vtt', 'ass', 'ttml', 'xml']) {
  const same = [];
  for (const episode of episodes) {
    const dialogue = await segment(episode, { lang: 'en' });
    const out = join(scratch, `episode.${extension}`);
    if (extension === 'xml') await writeDialogues([dialogue], { out });
    else run(['ffmpeg', '-y', '-f', 'srt', '-i', '-', out], { input: dialogue.document.original });
    const turns = new Set(turnsOf(await segment(out, { lang: 'en' })));
    const own = turnsOf(dialogue);
    same.push(...own.map((turn) => turns.has(turn)));
    if (list)
      console.log(
        extension,
        episode,
        own.filter((turn) => !turns.has(turn)).length,
        own.find((turn) => !turns.has(turn)),
      );
  }
  formatRow(
    extension === 'xml' ? 'OPUS XML, by subturn' : `${extension}, by ffmpeg`,
    same.length,
    percent(sum(same, Number) / same.length, 2),
  );
}
