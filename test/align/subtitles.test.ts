import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { projectOnto } from '../../align/project-onto.js';
import { alignSubtitles } from '../../align/subtitles.js';
import { findTimeMap, mapTime } from '../../align/time-map.js';
import { film, read, startsTurn, subtitle } from '../film.js';

const PAL = 25 / (24000 / 1001);

test('finds any offset, frame rate and cut', () => {
  const scales = fc.constantFrom(1, PAL, 1 / PAL, 24 / 25, 1.25);
  const property = fc.property(
    fc.nat(),
    scales,
    fc.integer({ min: -4, max: 36000 }),
    fc.nat(90),
    (seed, scale, offset, cut) => {
      const lines = film(seed, 300);
      const moved = lines.map(({ start, end }, i) => {
        const clock = (time) => time * scale + offset + (i >= 170 ? cut : 0);
        return { start: clock(start), end: clock(end) };
      });
      const map = findTimeMap(lines, moved);
      return lines.filter(({ start }, i) => Math.abs(mapTime(map, start) - moved[i].start) < 0.5).length >= 290;
    },
  );
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('unrelated or empty timelines have no map', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 20, max: 300 }),
      (seed, n) => findTimeMap(film(seed, n), film(seed + 1, n)) === null,
    ),
    { seed: 1, numRuns: 25 },
  );
  assert.is(findTimeMap([], film(1)), null);
});

test('links cover both subtitles in order, whatever each leaves out', async () => {
  const property = fc.asyncProperty(fc.nat(), fc.integer({ min: 4, max: 20 }), async (seed, every) => {
    const lines = film(seed);
    const [first, second] = [lines.filter((_, i) => i % every !== 1), lines.filter((_, i) => i % every !== 3)];
    const { links } = alignSubtitles(
      await read(subtitle(first, 'first')),
      await read(subtitle(second, 'second', (t) => t * PAL + 7)),
    );
    links.forEach((link, i) => {
      assert.equal([link.a, link.b], [links[i - 1]?.aEnd ?? 0, links[i - 1]?.bEnd ?? 0]);
    });
    assert.equal([links.at(-1).aEnd, links.at(-1).bEnd], [first.length, second.length]);
    const right = links.filter(({ a, aEnd, b, bEnd }) => aEnd === a + 1 && bEnd === b + 1 && first[a] === second[b]);
    assert.ok(right.length > 0.95 * first.filter((line) => second.includes(line)).length);
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});

test('another film is noticed, even at the very same times', async () => {
  const [lines, other] = [film(1), film(2)];
  const first = await read(subtitle(lines, 'first'));
  assert.is(alignSubtitles(first, await read(subtitle(other, 'second'))), null);
  const retimed = other.map((line, i) => ({ ...line, start: lines[i].start, end: lines[i].end }));
  assert.is(alignSubtitles(first, await read(subtitle(retimed, 'second'))), null);
});

const labelled = async (lines) => ({
  ...(await read(subtitle(lines, 'first'))),
  speakers: lines.map(({ speaker }) => speaker),
  newTurn: startsTurn(lines),
});

test('projectOnto carries speakers and turns to a shifted sibling', async () => {
  const lines = film(3);
  const labels = projectOnto(await labelled(lines), await read(subtitle(lines, 'second', (t) => t / PAL + 31)));
  assert.equal(labels, { speakers: lines.map(({ speaker }) => speaker), newTurn: startsTurn(lines) });
  assert.is(projectOnto(await labelled(lines), await read(subtitle(film(4), 'second'))), null);
});

test('projectOnto names nobody for a sentence that spans two speakers', async () => {
  const lines = film(3);
  const at = startsTurn(lines).findIndex((isNew, i) => i > 20 && isNew && lines[i].start - lines[i - 1].end < 0.5);
  const joined = { ...lines[at], start: lines[at - 1].start, words: [...lines[at - 1].words, ...lines[at].words] };
  const { speakers } = projectOnto(
    await labelled(lines),
    await read(subtitle(lines.toSpliced(at - 1, 2, joined), 'second')),
  );
  assert.equal(speakers.slice(at - 2, at + 1), [lines[at - 2].speaker, null, lines[at + 1].speaker]);
});

test.run();
