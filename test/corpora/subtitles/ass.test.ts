import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { assertInputError, read, rowsOf, textsOf } from './cues.js';

const HEAD = `[Script Info]

[V4+ Styles]
Format: Name, Fontname, Italic
Style: Default,Arial,0
Style: Thought,Arial,-1

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
`;
const clock = (seconds) => new Date(seconds * 1000).toISOString().slice(12, 22);
const event = (start, text, { style = 'Default', name = '', effect = '' } = {}) =>
  `Dialogue: 0,${clock(start)},${clock(start + 2)},${style},${name},0,0,0,${effect},${text}\n`;
const ass = (events) => HEAD + events.join('');
const voicesOf = async (events) => (await read(ass(events))).cues.map(({ voices }) => voices?.[0]);

test('events are sorted, with names, breaks and italics', async () => {
  const events = [
    event(5, 'Late, as ever.', { style: 'Thought', name: 'Ed' }),
    event(1, '{a note}One\\N{\\i1}two{\\i0}\\hthree'),
  ];
  assert.equal(await rowsOf(ass(events)), [
    [1, 3, 'One\n‹two› three'],
    [5, 7, '@‹Late, as ever.›', 'Ed'],
  ]);
});

test('signs, songs, drawings, karaoke, comments and layers are not speech', async () => {
  const events = [
    event(1, 'Come in.'),
    event(1, '{\\blur4}Come in.'),
    event(2, 'Bakery', { style: 'SignA' }),
    event(2, 'Closed', { name: 'Sign' }),
    event(3, '{\\pos(1,2)\\frz10}Exit'),
    event(3, '{\\pos(3,4)}Platform 2', { style: 'Board' }),
    event(4, '{\\p1}m 0 0 l 9 9{\\p0}'),
    event(4, '{\\k20}la{\\k30}la'),
    event(5, 'Sky so wide', { style: 'OP_EN2' }),
    event(5, 'so', { effect: 'fx' }),
    event(6, 'Unused line').replace('Dialogue', 'Comment'),
    event(7, '{\\an8}Thank you.', { style: 'Subtitle' }),
    event(9, '{\\pos(5,6)}Up here.'),
  ];
  assert.equal(await textsOf(ass(events)), ['Come in.', 'Thank you.', 'Up here.']);
});

test('what fills the file is dialogue, however it is tagged', async () => {
  for (const [tags, style] of [
    ['{\\pos(9,9)\\fs20}', (i) => `Cast${i % 3}`],
    ['{\\k20}', () => 'Default'],
    ['', () => 'Captions'],
  ]) {
    const events = Array.from({ length: 12 }, (_, i) => event(3 * i, `${tags}Line ${i}.`, { style: style(i) }));
    assert.is((await read(ass(events))).cues.length, 12, tags);
  }
});

test('styles name the speakers only where they are characters', async () => {
  const styled = (styles) => styles.map((style, i) => event(3 * i, `Line ${i}.`, { style }));
  assert.equal(await voicesOf(styled(['Mira', 'Joss', 'Mira (Thought)', 'Default'])), [
    'Mira',
    'Joss',
    'Mira',
    undefined,
  ]);
  assert.equal(await voicesOf(styled(['Main', 'Italics', 'Main', 'Flashback'])), Array(4).fill(undefined));
  const bilingual = [0, 3].flatMap((start) =>
    ['Deutsch', 'Polski'].map((style) => event(start, style + start, { style })),
  );
  assert.equal(await voicesOf(bilingual), Array(4).fill(undefined));
});

test('a placeholder or a signature in the Name field is no speaker', async () => {
  assert.equal(await voicesOf([event(1, 'One.', { name: 'NTP' }), event(4, 'Two.', { name: 'Ona' })]), [
    undefined,
    'Ona',
  ]);
  const signed = Array.from({ length: 60 }, (_, i) => event(3 * i, `Line ${i}.`, { name: 'subber' }));
  assert.equal(await voicesOf(signed), Array(60).fill(undefined));
});

test('fields follow the Format line', async () => {
  assert.equal(
    await rowsOf('[Events]\nFormat: Start, End, Actor, Text\nDialogue: 0:00:01.00,0:00:02.50,Ona,Yes, sir.'),
    [[1, 2.5, '@Yes, sir.', 'Ona']],
  );
});

test('a cut event is refused with its line', () =>
  assertInputError(read(`${ass([event(1, 'One.')])}Dialogue: 0,0:00:04.00,0:0`), /sample:11: .*cut short/));

test.run();
