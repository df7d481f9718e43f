import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readScript } from '../../../src/index.js';
import { pdf } from '../../pdf.mjs';
import { elements, parse, refusal, said, speeches } from './scripts.js';

const FIRST_PAGE = `                  THE LOCK KEEPER

                     Written by
                      Ines Aro

                  Draft of 3 May 1998

12   INT. PUMP HOUSE - NIGHT                          12

Water drums on the roof.

                    INES (O.S.)
               (shouting over
                the rain)
          Which gate is stuck?                        *

                    OTTO'S VOICE
          12.

A LANTERN

swings in the doorway.

                    INES
          Then fetch the long bar and
                    (MORE)`;
const SECOND_PAGE = `                                                   2.
CONTINUED:

                    INES (CONT'D)
          meet me there.

She pulls on a coat.

                    INES (CONT'D)
          Now, please.

          OTTO                     McKAY
     I am coming,             So am I,
     give me a minute.        for once.

                                          CUT TO:

EXT. LOCK - NIGHT

                    GUARD 2
          Who is there?`;
const SCREENPLAY = `${FIRST_PAGE}\n\f${SECOND_PAGE}`;
const SAID = [
  'INES: Which gate is stuck?',
  'OTTO: 12.',
  'INES: Then fetch the long bar and meet me there.',
  'INES: Now, please.',
  'OTTO: I am coming, give me a minute.',
  'MCKAY: So am I, for once.',
  'GUARD 2: Who is there?',
];

test('a page break does not end a speech, and action does', async () => {
  assert.equal(said(await parse(SCREENPLAY)), SAID);
});

test('gives the title page, headings, extensions, parentheticals and dual dialogue', async () => {
  const script = await parse(SCREENPLAY);
  assert.equal([script.title, script.year], ['THE LOCK KEEPER', 1998]);
  assert.equal(
    script.scenes.map(({ heading }) => heading),
    [null, 'INT. PUMP HOUSE - NIGHT', 'EXT. LOCK - NIGHT'],
  );
  const [first] = speeches(script);
  assert.equal(first.extensions, ['O.S.']);
  assert.equal(first.parentheticals, [{ at: 0, text: 'shouting over the rain' }]);
  assert.equal(
    speeches(script).flatMap(({ speaker, dual }) => (dual ? speaker : [])),
    ['MCKAY'],
  );
});

const COPIES = {
  'Windows line ends': SCREENPLAY.replaceAll('\n', '\r\n'),
  tabs: SCREENPLAY.replace(/^ {8,}/gm, (indent) => indent.replaceAll(' '.repeat(8), '\t')),
  'a wider margin': SCREENPLAY.replace(/^\f?/gm, '$&       '),
  'a web page': `<html><title>Scripts</title><body><pre>${SCREENPLAY.replace(/INES.*/g, '<b>$&</b>')}</pre></body></html>`,
  'remains of a web page': `Site\n<br><b><!--\nif (window != top) go()\n// --></b>\n\n${SCREENPLAY}\n</pre>`,
};
for (const [name, text] of Object.entries(COPIES)) {
  test(`a copy with ${name} gives the same speeches`, async () => assert.equal(said(await parse(text)), SAID));
}

test('a PDF gives the same speeches, without its watermark', async () => {
  const watermark = 'BT /F 40 Tf 0.7 0.7 -0.7 0.7 200 520 Tm (DRAFT COPY) Tj ET';
  const pages = [FIRST_PAGE, SECOND_PAGE].map((page) => [...page.split('\n'), watermark]);
  assert.equal(said(await readScript(pdf(pages))), SAID);
});

test('a scanned or damaged PDF is refused with the cause', async () => {
  assert.match(await refusal(readScript(pdf([[]]))), /InputError: input: the PDF has no text layer/);
  assert.match(await refusal(readScript(pdf([['Hello']]).subarray(0, 200))), /InputError: input: damaged PDF/);
});

test('names on their own line need no indent, blank line or capitals', async () => {
  const expected = ['INES: Is it shut?', 'OTTO: Not yet. Give me time.', 'INES: Hurry.'];
  const packed = 'INES\nIs it shut?\n[Otto leans on the bar.]\nOTTO\n(panting)\nNot yet. Give\nme time.\nINES\nHurry.';
  const mixedCase = 'Ines\nIs it shut?\n\nOtto leans on the bar.\n\nOtto\nNot yet. Give me time.\n\nInes\nHurry.';
  const loose = 'INES\n\nIs it shut?\n\nOTTO\n\nNot yet.\n\nGive me time.\n\nOtto leans on the bar.\n\nINES\n\nHurry.';
  for (const text of [packed, mixedCase, loose]) assert.equal(said(await parse(text)), expected);
});

test('a long copy that has lost its indents and blank lines still keeps action out of speech', async () => {
  const scene = (n) =>
    `INT. CABIN ${n} - DAY\n\nRain runs down the glass, and the stove has long since gone out.\n\n` +
    'INES\nI asked you to keep the fire in\nwhile I was away.\nOtto shrugs.\n\n' +
    'OTTO\nYou took all the matches with\nyou.\nThe kettle ticks as it cools on the iron plate beside the door.\n\n';
  const script = await parse(Array.from({ length: 30 }, (_, n) => scene(n)).join(''));
  assert.is(speeches(script).length, 60);
  assert.equal(
    [...new Set(said(script))],
    ['INES: I asked you to keep the fire in while I was away.', 'OTTO: You took all the matches with you.'],
  );
});

test('a running header in the middle of a speech is dropped', async () => {
  const page = (n) =>
    `          INES\n     We open the gate\n\nLock Keeper - Blue draft      ${n}.\n\n     at dawn.\n\nShe waits.\n\n`;
  const script = await parse([1, 2, 3, 4, 5, 6].map(page).join(''));
  assert.equal(said(script), Array(6).fill('INES: We open the gate at dawn.'));
  assert.not.match(JSON.stringify(elements(script)), 'Blue');
});

test('any screenplay of any length and indents is read back whole', async () => {
  const sentence = fc
    .array(fc.constantFrom('the', 'gate', 'is', 'open', 'water', 'rises', 'slowly', 'tonight'), {
      minLength: 1,
      maxLength: 20,
    })
    .map((words) => `Now ${words.join(' ')}.`);
  const block = fc.record({ name: fc.constantFrom('INES', 'OTTO', 'DR. LUND', null), text: sentence });
  const indent = fc.integer({ min: 5, max: 12 });
  const wrap = (text, column, width) =>
    text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), `${' '.repeat(column)}$1\n`);
  await fc.assert(
    fc.asyncProperty(fc.array(block, { maxLength: 150, size: 'max' }), indent, indent, async (rest, speech, cue) => {
      const blocks = [{ name: 'INES', text: 'Begin.' }, ...rest];
      const typed = blocks.map(({ name, text }) =>
        name ? wrap(name, speech + cue, 30) + wrap(text, speech, 35) : wrap(text, 0, 60),
      );
      const expected = blocks.flatMap(({ name, text }) => (name ? `${name}: ${text}` : []));
      assert.equal(said(await parse(`INT. LOCK - DAY\n\n${typed.join('\n')}`)), expected);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a name with a colon needs no blank line before it', async () => {
  const text =
    'Ada:\n     Is it raining?\nBen [yawning]:\n     Not yet.\nAda:\n     Then we walk.\nBen:\n     You walk.';
  assert.equal(said(await parse(text)), [
    'ADA: Is it raining?',
    'BEN: Not yet.',
    'ADA: Then we walk.',
    'BEN: You walk.',
  ]);
});

test('a gap that runs down one speech does not make it dual dialogue', async () => {
  const text = `INT. LAB - DAY

                    DR. OKE
          Stand back.

                    DR.    OKE
          I have mixed    all the blue
          powders with    the red ones.`;
  assert.equal(said(await parse(text)), [
    'DR. OKE: Stand back.',
    'DR. OKE: I have mixed all the blue powders with the red ones.',
  ]);
});

test.run();
