import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readScript } from '../../../src/index.js';
import { fixture } from '../../helpers.js';
import { elements, parse, said, speeches } from './scripts.js';

test('keeps two extensions and dual dialogue, and takes no action or fade for speech, under any file name', async () => {
  const path = fixture('reports/14-two-extensions.fountain');
  for (const script of [await readScript(path), await readScript(readFileSync(path))]) {
    assert.is(script.scenes.length, 1);
    assert.equal(said(script), ['MARIT: The oven is cold.', 'CLERK #1: Not my job.', 'CLERK #2: Nor mine.']);
    assert.equal(speeches(script)[0].extensions, ['O.S.', 'CONT’D']);
    assert.equal(
      speeches(script).map(({ dual }) => dual),
      [false, false, true],
    );
  }
});

test('follows the syntax: title page, forced elements, notes, boneyard and emphasis', async () => {
  const script = await parse(`Title:
    _**The Lock Keeper**_
Draft date: 3/5/1998

# Act one

= They open the gate.

.TOWPATH #4#

!THUNDER
Rolls away.

@McKay
It is *very* late, 2 \\* 2 hours.
[[cut this?]]
${'  '}
~Row, boys.

/*
OTTO
Never said.
*/

> BURN TO WHITE

> THE END <`);
  assert.equal([script.title, script.year, script.scenes[0].heading], ['The Lock Keeper', 1998, 'TOWPATH']);
  assert.equal(
    elements(script).map(({ text }) => text),
    ['THUNDER Rolls away.', 'It is very late, 2 * 2 hours. Row, boys.', 'THE END'],
  );
  assert.is(speeches(script)[0].speaker, 'MCKAY');
});

test('a transition is no name, even with text right below it', async () => {
  const script = await parse('ADA\nHello.\n\nCUT TO:\n/* gone */\nThe garden.', 'a.fountain');
  assert.equal(said(script), ['ADA: Hello.']);
});

test.run();
