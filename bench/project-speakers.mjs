// Coverage and agreement of `project-speakers` on the English benchmark episodes, by the benchmark's own scorer.
//   node bench/project-speakers.mjs DATA SCORER [--edits]
// With --edits, also with scenes of the script cut, added and shuffled, and with the script of the next episode.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { seededRandom, shuffledOrder } from '../dist/classifiers/random.js';
import { InputError, projectSpeakers, readScript } from '../dist/src/index.js';
import { readArguments } from './helpers/arguments.mjs';
import { node, run } from './helpers/measure.mjs';
import { table } from './helpers/report.mjs';

const SPEECHES_A_SCENE = 20;
const [data, scorer, { edits }] = readArguments(['DATA', 'SCORER'], { edits: { type: 'boolean' } });
const titles = join(data, 'titles/dev');

const episodesOf = (set) =>
  globSync('*/*/script.*', { cwd: titles })
    .sort()
    .map((path) => ({ script: join(titles, path), subtitles: join(set, `${dirname(path).replace('/', '-')}.srt`) }))
    .filter(({ subtitles }) => existsSync(subtitles));

/** Many transcripts mark no scenes, so these are runs of speeches. */
async function scenesOf({ script }) {
  const { scenes } = await readScript(script);
  const lines = scenes
    .flatMap(({ elements }) => elements.filter(({ kind }) => kind === 'speech'))
    .map(({ speaker, text }) => `${speaker}: ${text}\n`);
  return Array.from({ length: Math.ceil(lines.length / SPEECHES_A_SCENE) }, (_, i) =>
    lines.slice(i * SPEECHES_A_SCENE, (i + 1) * SPEECHES_A_SCENE).join('\n'),
  );
}

const edited = (edit) => async (episode, next) => ({
  text: edit(await scenesOf(episode), await scenesOf(next)).join('\n'),
});

const SCRIPTS = {
  'its own': ({ script }) => script,
  ...(edits && {
    'every fifth scene cut': edited((scenes) => scenes.filter((_, i) => i % 5 !== 4)),
    'a foreign scene after each': edited((scenes, other) => scenes.flatMap((scene, i) => [scene, other[i] ?? ''])),
    'all scenes shuffled': edited((scenes) =>
      Array.from(shuffledOrder(scenes.length, seededRandom(1)), (i) => scenes[i]),
    ),
    "the next episode's": (_, next) => next.script,
  }),
};

const row = table('set', 'script', 'episodes', 'refused', 'sentences', 'coverage %', 'agreement %');
for (const name of ['en-tv', 'en-film']) {
  const set = join(data, 'benchmark', name);
  const episodes = episodesOf(set);
  for (const [kind, scriptOf] of Object.entries(SCRIPTS)) {
    let [input, refused] = ['', 0];
    for (const [i, episode] of episodes.entries()) {
      const script = await scriptOf(episode, episodes[(i + 1) % episodes.length]);
      try {
        const { turns } = await projectSpeakers(episode.subtitles, { script, lang: 'en' });
        for (const turn of turns) input += `${JSON.stringify({ source: episode.subtitles, ...turn })}\n`;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refused++;
      }
    }
    const scores = JSON.parse(run(node(scorer, set, '--speakers'), { input, capture: true }).output);
    row(name, kind, episodes.length, refused, scores.sentences, scores.coverage, scores.agreement);
  }
}
