import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { srt } from '../../helpers.js';
import { dialogueOf, written } from './written.js';

const EPISODE = [
  [1, 3, '- Is that the ferry?\n- No. It is too small.'],
  [3.5, 5, '[horn blares]'],
  [5, 7, '<i>If the fog lifts,</i>'],
  [7, 9, '<i>we sail at noon.</i>'],
  [10, 12, 'INES: Tea & toast first.'],
];

const clock = (seconds) => `00:00:${seconds.toFixed(3).padStart(6, '0')}`;
const AS_FORMAT = {
  vtt: `WEBVTT\n\n${EPISODE.map(([a, b, text]) => `${clock(a)} --> ${clock(b)}\n${text.replace('&', '&amp;')}\n`).join('\n')}`,
  ass: `[Script Info]\n\n[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n${EPISODE.map(
    ([a, b, text]) =>
      `Dialogue: 0,${clock(a).slice(1, -1)},${clock(b).slice(1, -1)},Default,,0,0,0,,${text.replace('\n', '\\N').replace('<i>', '{\\i1}').replace('</i>', '{\\i0}')}\n`,
  ).join('')}`,
  ttml: `<tt xmlns="http://www.w3.org/ns/ttml" xmlns:tts="http://www.w3.org/ns/ttml#styling"><body><div>${EPISODE.map(
    ([a, b, text]) =>
      `<p begin="${a}s" end="${b}s">${text.replace('&', '&amp;').replace('\n', '<br/>').replace('<i>', '<span tts:fontStyle="italic">').replace('</i>', '</span>')}</p>`,
  ).join('')}</div></body></tt>`,
  opus: `<?xml version="1.0" encoding="utf-8"?>
<document id="7"><!-- <s id="1"> -->
  <s id="1"><time id="T1S" value="00:00:01,000" />- Is that the ferry?</s>
  <s id="2">- No.</s>
  <s id="3">It is too small.<time id="T1E" value="00:00:03,000" /></s>
  <s id="4"><time id="T2S" value="00:00:03,500" />[horn blares]<time id="T2E" value="00:00:05,000" /></s>
  <s id="5"><time id="T3S" value="00:00:05,000" /><i>If the fog lifts,</i><time id="T3E" value="00:00:07,000" /></s>
  <s id="6"><time id="T4S" value="00:00:07,000" /><i>we sail at noon.</i><time id="T4E" value="00:00:09,000" /></s>
  <s id="7" note='a > b'><time id="T5S" value="00:00:10,000" />INES: Tea &amp; toast first.<time id="T5E" value="00:00:12,000" /></s>
  <meta><source><year>1999</year></source></meta>
</document>`,
};

const episode = await dialogueOf(srt(EPISODE));
const texts = ({ turns }) => turns.map(({ text }) => text);

for (const [format, text] of Object.entries(AS_FORMAT)) {
  test(`the episode as ${format} gives the turns that it gives as SRT`, async () => {
    assert.equal((await dialogueOf(text)).turns, episode.turns);
  });
}

test('SRT marks each turn with a dash, at the original times', async () => {
  const expected = [
    EPISODE[0],
    [5, 7, '- <i>If the fog lifts,</i>'],
    EPISODE[3],
    [10, 12, '- INES: Tea & toast first.'],
  ];
  assert.is(await written(episode, 'srt'), `${srt(expected)}\n`);
  assert.match(
    await written(episode, 'srt', { keepNonSpeech: true }),
    '00:00:03,500 --> 00:00:05,000\n[horn blares]\n',
  );
});

test('WebVTT gives each turn a voice', async () => {
  const vtt = await written(episode, 'vtt');
  assert.match(
    vtt,
    '00:00:01.000 --> 00:00:03.000\n<v Turn 1>Is that the ferry?</v>\n<v Turn 2>No. It is too small.</v>\n',
  );
  assert.match(vtt, '<v INES>Tea &amp; toast first.</v>');
});

test('ASS from ASS keeps all but the names and the events of two turns', async () => {
  const input = `${AS_FORMAT.ass}Dialogue: 0,0:00:01.00,0:00:02.00,Sign,,0,0,0,,{\\pos(9,9)}Pier 4\n`;
  const before = input.split('\n');
  const changed = (await written(await dialogueOf(input), 'ass')).split('\n').filter((line) => !before.includes(line));
  assert.equal(changed, [
    'Dialogue: 0,0:00:01.00,0:00:03.00,Default,Turn 1,0,0,0,,Is that the ferry?',
    'Dialogue: 0,0:00:01.00,0:00:03.00,Default,Turn 2,0,0,0,,No. It is too small.',
    'Dialogue: 0,0:00:05.00,0:00:07.00,Default,Turn 3,0,0,0,,{\\i1}If the fog lifts,{\\i0}',
    'Dialogue: 0,0:00:07.00,0:00:09.00,Default,Turn 3,0,0,0,,{\\i1}we sail at noon.{\\i0}',
    'Dialogue: 0,0:00:10.00,0:00:12.00,Default,INES,0,0,0,,INES: Tea & toast first.',
  ]);
});

test('XML from OPUS gains attributes and nothing else, however often it is written', async () => {
  const xml = await written(await dialogueOf(AS_FORMAT.opus), 'xml');
  assert.is(xml.replace(/ (turn|speaker)="\w+"/g, ''), AS_FORMAT.opus);
  assert.equal(
    xml
      .match(/(?<=<s id=")\d"( turn="\d")?/g)
      .join(' ')
      .replaceAll('"', ''),
    '1 1 turn=1 2 turn=2 3 turn=2 4 5 turn=3 6 turn=3 7',
  );
  assert.match(xml, `note='a > b' turn="4" speaker="INES">`);
  assert.is(await written(await dialogueOf(xml), 'xml'), xml);
});

test('an OPUS sentence of two turns names both', async () => {
  const xml = await written(await dialogueOf('<document><s id="1">- Ready? - No.</s></document>'), 'xml');
  assert.match(xml, '<s id="1" turn="1" last-turn="2">');
});

for (const format of ['srt', 'vtt', 'ass', 'xml', 'text']) {
  test(`${format} reads back with the same turns and names`, async () => {
    const again = await dialogueOf(await written(episode, format));
    assert.equal(texts(again), texts(episode));
    assert.is(again.turns.at(-1).speaker, 'INES');
  });
}

test('text that looks like markup stays text', async () => {
  const dialogue = await dialogueOf(
    'WEBVTT\n\n00:01.000 --> 00:02.000\nType &lt;b&gt; or &amp;lt; or \\n --&gt; here.',
  );
  for (const format of ['srt', 'vtt']) {
    assert.equal(texts(await dialogueOf(await written(dialogue, format))), ['Type <b> or &lt; or \\n --> here.']);
  }
  assert.match(await written(dialogue, 'xml'), 'Type &lt;b&gt; or &amp;lt; or');
  assert.not.match(await written(dialogue, 'ass'), '\\n');
});

test.run();
