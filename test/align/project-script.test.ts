import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { projectScript } from '../../align/project-script.js';
import { inventSentences, spell } from './texts.js';

const scriptOf = (speeches) => ({
  scenes: [{ elements: speeches.map(([speaker, text]) => ({ kind: 'speech', speaker, text })) }],
});
const project = (lines, speeches) =>
  projectScript({ lang: 'en', sentences: lines.map((text) => ({ text })) }, scriptOf(speeches));

const SPEECHES = [
  ['IDA', 'The lamp in the tower has gone out again. Fetch the oil.'],
  ['TOM', 'No.'],
  ['IDA', 'There are three boats still out on the water.'],
  ['IDA', 'Then I shall have to climb up there myself.'],
  ['TOM', 'Mind the seventh step, it is rotten through.'],
];

test('a turn is a speech, so one speaker can have two in a row', () => {
  const { speakers, newTurn } = project(
    [
      "The lamp's gone out again.",
      'Fetch the oil!',
      'No.',
      'Three boats are still out on the water.',
      "Then I'll have to climb up myself.",
    ],
    SPEECHES,
  );
  assert.equal(speakers, ['IDA', 'IDA', 'TOM', 'IDA', 'IDA']);
  assert.equal(newTurn, [null, false, true, true, true]);
});

test('an added line gets no speaker, and neither of its boundaries a label', () => {
  const { speakers, newTurn, report } = project(
    ['The lamp in the tower has gone out again.', 'What a night!', 'Fetch the oil.'],
    SPEECHES,
  );
  assert.equal(speakers, ['IDA', null, 'IDA']);
  assert.equal(newTurn, [null, null, null]);
  assert.is(report.labelled, 2);
});

test('a sentence that runs over two speakers gets neither', () => {
  const { speakers } = project(
    [
      'There are three boats still out on the water.',
      'Then I shall have to climb up there myself mind the seventh step',
    ],
    SPEECHES,
  );
  assert.equal(speakers, ['IDA', null]);
});

test('short lines are named when they match in a row', () => {
  const { speakers } = project(
    ['Ready?', 'Not yet.', 'Hurry.'],
    [
      ['IDA', 'Ready?'],
      ['TOM', 'Not yet.'],
      ['IDA', 'Hurry.'],
    ],
  );
  assert.equal(speakers, ['IDA', 'TOM', 'IDA']);
});

const inventSpeeches = (count, seed) =>
  inventSentences(count, seed).map((words, i) => [`VOICE ${i % 7}`, spell(words)]);

test('cut, added and reordered scenes cost few labels and give no wrong one', () => {
  fc.assert(
    fc.property(fc.nat(), fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 4 }), (seed, scenes) => {
      const speeches = inventSpeeches(8 * 20, seed);
      const added = inventSpeeches(15, seed + 1).map(([, text]) => [null, text]);
      const film = scenes.flatMap((scene) => speeches.slice(20 * scene, 20 * scene + 20)).toSpliced(40, 0, ...added);
      const { speakers } = project(
        film.map(([, text]) => text),
        speeches,
      );
      assert.ok(speakers.every((speaker, i) => speaker === null || speaker === film[i][0]));
      assert.ok(speakers.filter(Boolean).length >= 0.95 * 20 * scenes.length);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("another title's script labels nothing, though a stock phrase is shared", () => {
  const stock = ['IDA', 'I do not know what you mean.'];
  const lines = [...inventSpeeches(20, 1), stock].map(([, text]) => text);
  const { speakers, report } = project(lines, [...inventSpeeches(200, 2), stock]);
  assert.is(report.sameTitle, false);
  assert.not.ok(speakers.some(Boolean));
});

test('a long speech with no full stops is still one turn', () => {
  const lines = inventSpeeches(60, 1).map(([, text]) => text);
  const { speakers, newTurn } = project(lines, [['IDA', lines.join(' ').replaceAll('.', '')]]);
  assert.equal(speakers, new Array(60).fill('IDA'));
  assert.not.ok(newTurn.includes(true));
});

test('a recap does not make the episode before pass for this one, nor a preview the one after', () => {
  const [earlier, later] = [inventSpeeches(300, 1), inventSpeeches(300, 2)];
  const withRecap = [...earlier.slice(140, 160), ...later];
  const isSameTitle = (spoken, script) =>
    project(
      spoken.map(([, text]) => text),
      script,
    ).report.sameTitle;
  assert.is(isSameTitle(withRecap, earlier), false);
  assert.is(isSameTitle(earlier, withRecap), false);
  assert.is(isSameTitle(later, later.slice(0, 20)), true);
});

test('any text gets a label or a null for each sentence', () => {
  const line = fc.array(fc.constantFrom('yes', 'no', 'go', 'on', '.', '?', '♪')).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(line), fc.array(fc.tuple(fc.constantFrom('A', 'B'), line)), (lines, speeches) => {
      const { speakers, newTurn } = project(lines, speeches);
      assert.equal([speakers.length, newTurn.length], [lines.length, lines.length]);
      newTurn.forEach((label, i) => {
        assert.is(label !== null, Boolean(speakers[i] && speakers[i - 1]));
        if (label === false) assert.is(speakers[i], speakers[i - 1]);
      });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.run();
