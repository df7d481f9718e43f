import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { bandAround, longestChain } from '../../align/band.js';
import { bestPath } from '../../align/best-path.js';
import { assertCovers } from './texts.js';

const SHAPES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, 2],
  [2, 1],
];
const seeded = { seed: 1, numRuns: 200 };

test('a full band gives the best total that exhaustive search finds', () => {
  const size = fc.integer({ min: 0, max: 5 });
  fc.assert(
    fc.property(size, size, fc.func(fc.integer({ min: -9, max: 9 })), (aLength, bLength, worth) => {
      const best = (a, b) =>
        a + b === 0
          ? 0
          : Math.max(
              ...SHAPES.filter(([x, y]) => x <= a && y <= b).map(
                ([x, y]) => best(a - x, b - y) + worth(a - x, a, b - y, b),
              ),
            );
      const beads = bestPath(bandAround([], aLength, bLength, 5), SHAPES, (a, aEnd, b, bEnd) =>
        worth(a, aEnd, b, bEnd),
      );
      assert.is(
        beads.reduce((sum, { score }) => sum + score, 0),
        best(aLength, bLength),
      );
    }),
    seeded,
  );
});

test('the narrowest band around any chain of anchors still leads from corner to corner', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(30), fc.nat(200))), fc.nat(2), (anchors, radius) => {
      assertCovers(
        bestPath(bandAround(longestChain(anchors), 30, 200, radius), SHAPES, () => 1),
        30,
        200,
      );
    }),
    seeded,
  );
});

test('the longest chain leaves out anchors that cross it', () => {
  assert.equal(
    longestChain([
      [0, 0],
      [1, 9],
      [2, 2],
      [3, 3],
      [4, 1],
    ]),
    [
      [0, 0],
      [2, 2],
      [3, 3],
    ],
  );
});

test.run();
