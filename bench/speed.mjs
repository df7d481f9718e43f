// Every feature through the library and the command line, on invented inputs: small, usual and ten times the usual.
//   npm run bench -- [--only PATTERN] [--sentences 1500] [--rounds 3] [--library]
import { join } from 'node:path';
import { readArguments } from './helpers/arguments.mjs';
import { node, race, run, scratchFolder, subturn, time } from './helpers/measure.mjs';
import { table } from './helpers/report.mjs';
import { FEATURES } from './speed/features.mjs';
import { inputsOf } from './speed/inputs.mjs';

const SMALL = 60;
const MOST_GROWTH = 12;
/** A library call is repeated until it has taken this many seconds, so that it pays its share of garbage collection. */
const LEAST_CPU = 0.15;

const [options] = readArguments([], {
  only: { type: 'string', default: '' },
  sentences: { type: 'string', default: '1500' },
  rounds: { type: 'string', default: '3' },
  library: { type: 'boolean' },
});
const [usual, rounds] = [Number(options.sentences), Number(options.rounds)];
const scratch = scratchFolder();
const ms = (seconds) => (1000 * seconds).toFixed(seconds < 0.01 ? 1 : 0);
const times = (figure, base) => (figure / base).toFixed(1);
const bareNode = () => run(node('-e', '0'));

async function timeCall(call) {
  let [calls, cpu] = [0, 0];
  for (; cpu < LEAST_CPU; calls++) cpu += (await time(call)).cpu;
  return { cpu: cpu / calls };
}

async function startUp() {
  const film = inputsOf(usual, scratch)('film.srt');
  const commands = {
    'bare node': bareNode,
    'subturn --help': () => run(subturn('--help')),
    'subturn segment film.srt --lang en': () => run(subturn('segment', film, '--lang', 'en')),
    'subturn segment film.srt': () => run(subturn('segment', film)),
  };
  const results = await race(3 * rounds, Object.values(commands));
  const row = table('whole process', 'wall ms', 'times bare node', 'CPU ms', 'times bare node', 'peak MB');
  Object.keys(commands).forEach((name, i) => {
    const [{ wall, cpu, megabytes }, bare] = [results[i], results[0]];
    row(name, ms(wall), times(wall, bare.wall), ms(cpu), times(cpu, bare.cpu), megabytes.toFixed(0));
  });
}

/** The feature's cells in the table, and the more that ten times the input cost in library and command. */
async function measure({ prepare, share }, index) {
  const cases = [];
  for (const length of [SMALL, Math.round(share * usual), 10 * Math.round(share * usual)])
    cases.push(await prepare(inputsOf(length, scratch), join(scratch, `out-${index}-${length}`)));
  await timeCall(cases[1].library);
  const calls = await race(
    rounds,
    cases.map(
      ({ library }) =>
        () =>
          timeCall(library),
    ),
  );
  const cells = [calls.map(({ cpu }) => ms(cpu)).join(', '), times(calls[2].cpu, calls[1].cpu)];
  if (options.library) return { cells, growth: Number(cells[1]) };

  const [bare, ...runs] = await race(rounds, [
    bareNode,
    ...cases.map(
      ({ command }) =>
        () =>
          run(subturn(...command)),
    ),
  ]);
  cells.push(
    runs.map(({ cpu }) => times(cpu, bare.cpu)).join(', '),
    times(runs[2].cpu, runs[1].cpu),
    runs.map(({ megabytes }) => megabytes.toFixed(0)).join(', '),
  );
  return { cells, growth: Math.max(cells[1], cells[3]) };
}

if (!options.only && !options.library) await startUp();

console.log(`\nCPU time on a small, a usual and a ten-times input. A usual film has ${usual} sentences.`);
const commandColumns = options.library ? [] : ['command, times bare node', 'ten times costs', 'peak MB'];
const row = table('feature', 'library, ms', 'ten times costs', ...commandColumns);
const steep = [];
for (const [index, feature] of FEATURES.entries()) {
  if (!new RegExp(options.only).test(feature.name)) continue;
  try {
    const { cells, growth } = await measure(feature, index);
    row(feature.name, ...cells);
    if (growth > MOST_GROWTH) steep.push(feature.name);
  } catch (error) {
    row(feature.name, `failed: ${error.message.replaceAll('\n', ' ')}`);
    process.exitCode = 1;
  }
}
console.log(`\nTen times the input costs over ${MOST_GROWTH} times the time in: ${steep.join('; ') || 'nothing'}.`);
