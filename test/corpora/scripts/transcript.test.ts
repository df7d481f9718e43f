import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { labelScript } from '../../../src/labelled/label-script.js';
import { srt } from '../../helpers.js';
import { elements, parse, refusal, said, speeches } from './scripts.js';

test('reads labels, scenes, action and remarks', async () => {
  const script = await parse(`Written by: Ines Aro
[Scene: The pump house]
Ines (V.O.): It was late. [yawns] Very late.
(Otto comes in.)
DR. LUND : Here is the plan: we wait until 4:30.
[Lock]
Otto and Ines:
No!`);
  assert.equal(said(script), [
    'INES: It was late. Very late.',
    'DR. LUND: Here is the plan: we wait until 4:30.',
    'OTTO AND INES: No!',
  ]);
  assert.equal(
    script.scenes.map(({ heading }) => heading),
    [null, 'Scene: The pump house', 'Lock'],
  );
  assert.equal(speeches(script)[0].extensions, ['V.O.']);
  assert.equal(speeches(script)[0].parentheticals, [{ at: 13, text: 'yawns' }]);
  assert.equal(script.scenes[1].elements[1], { kind: 'action', text: '(Otto comes in.)' });
});

test('a wrapped line with a colon stays in its speech', async () => {
  const script = await parse(
    'Ines: I have told you, and there is only\n      one rule here: shut the gate.\n\nOtto leaves.\n\nOtto: Fine.',
  );
  assert.equal(said(script), ['INES: I have told you, and there is only one rule here: shut the gate.', 'OTTO: Fine.']);
});

test('words after a bracketed action are the same speaker’s next speech', async () => {
  const script = await parse('INES: Wait here.\n\n(She looks outside.)\n\nThey have gone.\n\nOTTO: Good.');
  assert.equal(said(script), ['INES: Wait here.', 'INES: They have gone.', 'OTTO: Good.']);
});

test('where action has no brackets, its wording tells it from speech', async () => {
  const script = await parse(
    'Ines: Wait.\nOtto sits down.\nOtto: Fine.\nBut you owe me.\nThe door opens.\nInes: Go.\nShe leaves.',
  );
  assert.equal(said(script), ['INES: Wait.', 'OTTO: Fine. But you owe me.', 'INES: Go.']);
});

test('parts speeches that share a line, and drops quotation marks that stand around all', async () => {
  const script = await parse(
    'Ines: "One." Otto: "Two."\nOtto: "Three."\nOtto: "Four."\nOtto: "Five."\nOtto, still counting: "Six."',
  );
  assert.equal(said(script), ['INES: One.', ...['Two', 'Three', 'Four', 'Five', 'Six'].map((n) => `OTTO: ${n}.`)]);
});

test('reads other writing systems', async () => {
  assert.equal(said(await parse('小林：门关了吗？（回头）\n老周：还没有。')), ['小林: 门关了吗？', '老周: 还没有。']);
  assert.equal(said(await parse('سلمى: هل أغلقت الباب؟\nعمر: ليس بعد.')), ['سلمى: هل أغلقت الباب؟', 'عمر: ليس بعد.']);
});

test('a web page gives its transcript and none of the site', async () => {
  const menu = '<div>Link</div>'.repeat(10);
  const script = await parse(`<html><head><script>var a = { Ines: 1 };</script></head><body><nav>Menu: Home</nav>
    <p><b>Ines:</b> Salt &amp; pepper,
    please.</p><p><b>Otto</b>: It&#146;s &lt;b&gt; here.<br>Ines: Thanks.<br>Ines: Really.</p>${menu}<div>Jump To: Forum</div>`);
  assert.equal(said(script), [
    'INES: Salt & pepper, please.',
    'OTTO: It’s <b> here.',
    'INES: Thanks.',
    'INES: Really.',
  ]);
});

test('signs that only look like HTML are kept', async () => {
  assert.equal(said(await parse('Ines: R&D says x <y.\nOtto: No > yes.')), ['INES: R&D says x <y.', 'OTTO: No > yes.']);
});

test('what is no script is refused with the cause', async () => {
  assert.match(await refusal(parse('')), /^InputError: script.txt: /);
  assert.match(await refusal(parse('The river rose all night.\n\nNobody slept.')), 'no speeches found');
  assert.match(await refusal(parse(srt([[1, 2, 'INES: Hello.']]))), 'holds subtitles, not a script');
});

test('any text is read or refused, and no parenthetical points outside its speech', async () => {
  const piece = fc.constantFrom(
    'INES',
    'Otto',
    ': ',
    '\n',
    '\n\n',
    '   ',
    '(',
    ')',
    '[',
    ']',
    'go on.',
    '<p>',
    '@',
    '^',
    'INT. ',
    '7',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { maxLength: 60, size: 'max' }),
      fc.constantFrom('a.txt', 'a.fountain'),
      async (pieces, source) => {
        const script = await parse(pieces.join(''), source).catch((error) => assert.is(error.name, 'InputError'));
        for (const { text, parentheticals = [] } of script ? elements(script) : []) {
          assert.ok(text && parentheticals.every(({ at }) => at <= text.length));
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('a script alone is untimed training data, in which only the labels show the turns', async () => {
  const text = 'Ines: Is it shut? Tell me.\nOtto: Yes.\n(He sits.)\nOtto: I think so.';
  const { sentences, speakers, newTurn } = await labelScript({ text }, 'lock', { lang: 'en' });
  assert.equal(speakers, ['INES', 'INES', 'OTTO', 'OTTO']);
  assert.equal(newTurn, [null, false, true, true]);
  assert.is(new Set(sentences.map((sentence) => JSON.stringify({ ...sentence, text: '', spans: [] }))).size, 1);
});

test('a transcript with few names is not trained on', async () => {
  const text = `Ines: Hello.\n${'Is it you?\n'.repeat(60)}Otto: Yes.`;
  assert.match(await refusal(labelScript({ text }, 'lock', { lang: 'en' })), 'too few of its speeches are named');
});

test('a scene mark in the middle of a sentence does not end the speech', async () => {
  const script = await parse('Ada: Put the kettle\n[Scene: 4]\non the stove.\nBen: It is on.\n[Garden]\nAda: Good.');
  assert.equal(said(script), ['ADA: Put the kettle on the stove.', 'BEN: It is on.', 'ADA: Good.']);
  assert.equal(
    script.scenes.map(({ heading }) => heading),
    [null, 'Garden'],
  );
});

test('colour codes and control characters are dropped, and an empty file is called so', async () => {
  assert.equal(said(await parse('Ada: Ready?\0\n\x1b[32mBen: Yes.\x1b[0m\nAda: Go.')), [
    'ADA: Ready?',
    'BEN: Yes.',
    'ADA: Go.',
  ]);
  assert.is(await refusal(parse(' \n')), 'InputError: script.txt: the file is empty');
});

test('Windows punctuation that was saved as Latin-1 comes back', async () => {
  assert.equal(said(await parse('Ada: It\x92s late\x97go.\nBen: Well\x85')), ['ADA: It’s late—go.', 'BEN: Well…']);
});

test.run();
