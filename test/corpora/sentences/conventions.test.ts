import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { segment } from '../../../src/index.js';
import { fixture } from '../../helpers.js';
import { documentOf, sentencesOf } from './cues.js';

const turnsOf = async (name) =>
  (await segment(fixture(`reports/${name}`), { model: 'baseline' })).turns.map(({ speaker, start, end, sentences }) => [
    speaker,
    start,
    end,
    ...sentences,
  ]);

/** Puts a cue between two plain ones, so that the file has ordinary habits. */
const amid = async (text) => (await sentencesOf(['The gate is open.', text, 'Come along now.'])).slice(1, -1);

test('an advert at the end is no dialogue and moves no time', async () => {
  assert.equal(await turnsOf('02-trailing-advert-cue.srt'), [
    [null, 2470, 2472, 'Lock the shed.'],
    [null, 2472.5, 2474, 'It is locked.'],
  ]);
});

test('labels decide the turns of a three-line cue', async () => {
  assert.equal(await turnsOf('06-labels-three-lines.srt'), [
    ['PIA', 1, 2.167, 'Rope is tied.'],
    ["O'DELL", 2.167, 4, 'Fine.', 'Start climbing.'],
    ['PIA', 5, 8, 'Day nine on the wall.', 'No sign of rain.'],
  ]);
});

test('chevrons start turns and hide no label', async () => {
  assert.equal(await turnsOf('09-chevrons.srt'), [
    ['ANCHOR', 1, 3, 'The bridge is open again.'],
    [null, 3, 5, 'Since when?'],
    [null, 5, 7, 'Now the weather.'],
  ]);
});

const TWO_SPEAKERS = ['- Ready?', '- Not yet.'];
const CASES = [
  ...[...'-‐‑‒–—―−－﹣﹘'].map((dash) => [`${dash}Ready?\n${dash} Not yet.`, TWO_SPEAKERS]),
  ['<i>- Ready?</i>\n- <i>Not yet.</i>', TWO_SPEAKERS],
  ['<font color="red">-Ready?</font>\n{\\an8}-Not yet.', TWO_SPEAKERS],
  ['\u200e- Ready?\n-\u00a0Not yet.', TWO_SPEAKERS],
  ['- Ready? - Not yet.', TWO_SPEAKERS],
  ['-Ready?-Not yet.', TWO_SPEAKERS],
  ['-- Ready?\n-- Not yet.', TWO_SPEAKERS],
  ['Ready?\n- Not yet.', ['Ready?', '- Not yet.']],
  ['Ready? >> Not yet.', ['Ready?', '>> Not yet.']],
  ['A well-kept shed - Tom built it - stood there.', ['A well-kept shed - Tom built it - stood there.']],
  ['OPEN THE\nDOOR\nRIGHT NOW!', ['OPEN THE DOOR RIGHT NOW!']],
  ['*-Ready?\n-Not yet.', TWO_SPEAKERS],
  ['›› Ready?\n≫ Not yet.\n» Now?', ['>> Ready?', '>> Not yet.', '>> Now?']],
  ['-20 degrees, and falling.', ['-20 degrees, and falling.']],
  ['It fell to\n-5 degrees.', ['It fell to -5 degrees.']],

  ['MAN #2: Who goes there?', ['MAN #2| Who goes there?']],
  ['DR. OKAFOR: Sit down.', ['DR. OKAFOR| Sit down.']],
  ['McKAY: Sit down.', ['McKAY| Sit down.']],
  ['ÉLODIE : Sit down.', ['ÉLODIE| Sit down.']],
  ['INES (V.O.): It was May.', ['INES| It was May.']],
  ['INES [on radio]:\nCome in.', ['INES| Come in.']],
  ['INES, over radio: Come in.', ['INES| Come in.']],
  ['<i>INES:</i> Come in.', ['INES| Come in.']],
  ['Woman: Come in.', ['Woman| Come in.']],
  ['[Ines] Come in.', ['Ines| Come in.']],
  ['(INES): Come in.', ['INES| Come in.']],
  ['[man] Come in.', ['man| Come in.']],
  ...[
    'INES/BRUNO',
    'INES, BRUNO',
    '2ND SAILOR',
    'THE JUDGE',
    'MR. NO',
    'Mrs. Hale',
    "Ines's voice",
    'man',
    'OLD MAN IN RED COAT',
  ].map((name) => [`${name}: Sit down.`, [`${name}| Sit down.`]]),
  ['>> Ines Hale, Harbour Master: Come in.', ['Ines Hale, Harbour Master| Come in.']],
  ['[SPEAKER_00] Come in.', ['SPEAKER_00| Come in.']],
  ['[Ines, whispering] Come in.', ['Ines| Come in.']],
  ['[woman on radio]\nCome in.', ['woman| Come in.']],
  ['[Ines]\nReady?\n[Bruno]\nNot yet.', ['Ines| Ready?', 'Bruno| Not yet.']],
  ['(INES) Ready?\n(BRUNO) Not yet.', ['INES| Ready?', 'BRUNO| Not yet.']],
  ['(ANGRY) Ready?\n(QUIET) Not yet. (DOOR SLAMS)', ['Ready?', 'Not yet.']],
  ['Ines: Ready?\nBruno: Not yet.', ['Ines| Ready?', 'Bruno| Not yet.']],
  ['INES: Ready? BRUNO: Not yet.', ['INES| Ready?', 'BRUNO| Not yet.']],

  ...[
    'Listen: The tide is turning.',
    'Rule One: Never run.',
    'WARNING: The ice is thin.',
    "Here's the thing: I lied.",
    'Breakfast: eggs and toast.',
    'At 10:30 we sail.',
    'I SAID: NO!',
    'He owes (and I counted) nine coins.',
    "(I can't feel my toes.)",
    "[I'm not afraid of you.]",
    '*Never* touch that.',
    'We are #1 in the league.',
    '#1 is what we are.',
    'Order it from www.boats.example and wait.',
    'I synced by hand.',
    'Ripped by a shark, they said.',
    'Captions by Friday, please.',
    'Translation: he is lying.',
    'URGENT: Call home.',
    'THE ANSWER: Never.',
    'The report (the long one) is late.',
    'It floated (for a while).',
    'Plans (a) and (b) are out.',
    'OPEN THE DOOR!',
  ].map((speech) => [speech, [speech]]),

  ['[door slams]', []],
  ['(SIGHS) Fine.', ['Fine.']],
  ['[Laughs] Fine.', ['Fine.']],
  ['I (coughs) never went.', ['I never went.']],
  ['[engine turning over\nin the distance]\nThere it is.', ['There it is.']],
  ['- [gasps]\n- Only me.', ['- Only me.']],
  ['* phone buzzes *', []],
  ['PHONE RINGS\nHello?', ['Hello?']],
  ['♪ Row the boat ashore ♪', []],
  ['♪ Row the boat\nall the way ashore ♪\nStop that.', ['Stop that.']],
  ['Row the boat\nall the way ashore ♪', []],
  ['# Row the boat ashore #', []],
  ['- ♪ Row the boat\n- Stop that.', ['- Stop that.']],
  ['♪♪\nStop that.', ['Stop that.']],
  ['♪♪ Stop that.', ['Stop that.']],
  ['♪ Row the boat\nStop that.', ['Stop that.']],
  ['# Row the boat # - Stop that.', ['- Stop that.']],
  ...['~', '?', 'â™ª'].map((sign) => [`${sign} Row the boat ${sign}`, []]),
  ['(Laughs.)', []],
  ['Translated by Ines Hale', []],
  ['Use the free code HERON at\nwww.games.example', []],
  ['Captioning made possible by\nQuayside Media', []],
  ['Traduction : Ines Hale', []],
  ['本字幕仅供学习交流', []],
  ['Subtitles by Quayside Media', []],
  ['Synced and corrected by heron42\nwww.subs.example', []],
  ['Advertise your product or brand here\ncontact www.OpenSubtitles.org today', []],
  ['Subtitles: subs.example.org\nThere you go.', ['There you go.']],
];

for (const [cue, expected] of CASES) {
  test(`reads ${JSON.stringify(cue)}`, async () => assert.equal(await amid(cue), expected));
}

test('a label alone in its cue names the next, and a bracketed sound does not', async () => {
  assert.equal(await sentencesOf(['INES:', 'Come in.', '(Thunder)', 'It is late.']), ['INES| Come in.', 'It is late.']);
});

test('speech with no closing mark is no advert and no lyric', async () => {
  for (const speech of ['Go to boats.com', 'Now press #']) assert.equal(await sentencesOf([speech]), [speech]);
  assert.equal(await sentencesOf(['我在字幕组工作'], 'zh'), ['我在字幕组工作']);
});

test('a word that only ever ends its cue with a colon is said', async () => {
  const talk = Array.from({ length: 150 }, (_, i) => (i < 8 ? 'INES: Come in.' : 'It is late.'));
  assert.equal((await sentencesOf([...talk, 'Bravo:', 'INES: Hush.', 'Bravo:'])).slice(-3), [
    'Bravo:',
    'INES| Hush.',
    'Bravo:',
  ]);
});

test('a sound may run over two cues, and so may a sentence with a dash on either side', async () => {
  assert.equal(await sentencesOf(['(music playing', 'in the distance)', 'Go.']), ['Go.']);
  assert.equal(await sentencesOf(['Vi seiler snart -', '- hvis det blåser.'], 'no'), [
    'Vi seiler snart - hvis det blåser.',
  ]);
});

test('sound cues and lyrics are kept apart, in their places', async () => {
  const { asides } = await documentOf(['[wind howls]', 'Shut it. (shivers)', '♪ Row the boat ♪', 'Hush.']);
  assert.equal(
    asides.map(({ kind, text, cue, before }) => [kind, text, cue, before]),
    [
      ['sound', 'wind howls', 0, 0],
      ['sound', 'shivers', 1, 1],
      ['lyric', 'Row the boat', 2, 1],
    ],
  );
});

test('captions in capitals have labels, abbreviations and ordinary colons too', async () => {
  const cues = [
    'Ines: ASK MR. HALE',
    'ABOUT THE BOAT. NOW.',
    'BRUNO: WHY?',
    'REMEMBER: HE LIES.',
    'ONE THING: PAY HIM.',
  ];
  assert.equal(await sentencesOf(cues), [
    'Ines| ASK MR. HALE ABOUT THE BOAT.',
    'NOW.',
    'BRUNO| WHY?',
    'REMEMBER: HE LIES.',
    'ONE THING: PAY HIM.',
  ]);
});

test.run();
