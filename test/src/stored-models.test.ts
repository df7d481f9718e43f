import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { evaluate } from '../../src/index.js';
import { fixture, root } from '../helpers.js';

// As release 0.1.0 stores it. A change that fails here needs a migration, and never a new fixture.
test('a linear model of format 1 still knows the sample that it learnt', async () => {
  const model = fixture('stored/linear-1.model.gz');
  const { sets } = await evaluate([join(root, 'examples/samples/en.vtt')], { model });
  assert.is(sets[0].rows[1].accuracy, 1);
});

test.run();
