// What new users get wrong, and what they do with subturn's own outputs.
import { openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  projectSpeakers,
  readDocument,
  readSubtitles,
  segment,
  threads,
  writeDialogues,
  writeThreads,
} from '../../src/index.js';
import { assertRefused, fixture, root, scratch, srt, subturn } from '../helpers.js';

const example = (name) => readFileSync(join(root, 'examples', name), 'utf8');
const [subtitles, script] = [example('ferry.srt'), example('ferry.fountain')];
const folder = () => scratch({ 'film.srt': subtitles, 'film.fountain': script });
const cwd = folder();
const run = (line, options = {}) => subturn(line.split(' '), { cwd, ...options });
const rejection = (promise) =>
  promise.then(
    () => 'no error',
    ({ name, message }) => `${name}: ${message}`,
  );
const textsOf = async (bytes, options = {}) => (await readSubtitles(bytes, options)).cues.map(({ text }) => text);

test('numbered turns read back as turns, and not as speakers', async () => {
  const dialogue = await segment({ text: subtitles });
  for (const name of ['turns.vtt', 'turns.ass']) {
    await writeDialogues([dialogue], { out: join(cwd, name) });
    const { turns } = await segment(join(cwd, name));
    assert.equal(
      turns.map(({ speaker, text }) => [speaker, text]),
      dialogue.turns.map(({ text }) => [null, text]),
      name,
    );
  }
});

test('every sentence of a named SRT reads back with its speaker', async () => {
  const named = await projectSpeakers({ text: subtitles }, { script: { text: script } });
  await writeDialogues([named], { out: join(cwd, 'named.srt') });
  const { sentences } = await readDocument(join(cwd, 'named.srt'));
  assert.equal(
    sentences.map(({ speaker }) => speaker),
    named.labels.speakers,
  );
});

test('an --encoding that loses the accents is refused, but a stray byte is not', async () => {
  const text = srt([[1, 2, 'Il a déjà mangé.']]);
  assert.match(await rejection(textsOf(iconv.encode(text, 'cp1252'), { encoding: 'utf-8' })), 'is not in utf-8');
  const [cut] = await textsOf(Buffer.concat([Buffer.from(text), Buffer.of(0xc3)]), { encoding: 'utf-8' });
  assert.match(cut, 'déjà mangé');
});

test('--lang takes a name, and refuses a slip', async () => {
  assert.is((await readDocument({ text: subtitles }, { lang: 'French' })).lang, 'fr');
  assertRefused(run('segment film.srt --lang frnch --out run/'), /unknown language: frnch/, 2);
  assertRefused(run('segment film.srt --encoding utf-9 --out run/'), /unknown encoding: utf-9/, 2);
  assert.is(run('segment film.srt --lang fr --out run/').status, 0);
});

test('an extension never holds another format than it promises', () => {
  assertRefused(run('segment film.srt --out film.ttml'), /writes no \.ttml files/, 2);
  assertRefused(run('threads film.fountain --stats --out stats.csv'), /writes no \.csv files/, 2);
  assertRefused(run('project-speakers . --out named.srt'), /writes no \.srt files/, 2);
  assertRefused(run('align film.srt film.srt --out links.jsonl'), /writes no \.jsonl files/, 2);
});

test('no input is overwritten: not standard input, nor the source of a result in the library', async () => {
  const own = folder();
  const [film, screenplay] = [join(own, 'film.srt'), join(own, 'film.fountain')];
  const stdio = [openSync(film, 'r'), 'pipe', 'pipe'];
  assertRefused(run('segment - --out film.srt', { cwd: own, stdio }), /also an input/, 2);
  assert.match(await rejection(writeDialogues([await segment(film)], { out: film })), 'also an input');
  assert.match(await rejection(writeThreads(await threads(screenplay), { out: screenplay })), 'also an input');
  assert.equal([readFileSync(film, 'utf8'), readFileSync(screenplay, 'utf8')], [subtitles, script]);
});

test('project-speakers spares its model', () => {
  const own = scratch({ 'my.model': readFileSync(join(root, 'models/linear.model')) });
  const model = join(own, 'my.model');
  const args = ['project-speakers', 'film.srt', '--script', 'film.fountain', '--model', model, '--out', model];
  assertRefused(subturn(args, { cwd }), /also an input/, 2);
});

test('a folder as --out takes a subtitle file, and is refused where there is one file to write', () => {
  assert.is(run('project-speakers film.srt --script film.fountain --format vtt --out named/').status, 0);
  assert.match(readFileSync(join(cwd, 'named/film.vtt'), 'utf8'), '<v TOMAS>');
  assertRefused(run('threads film.fountain --out threads/'), /give --out a file name/, 2);
});

test('an empty result says why', () => {
  assert.match(
    run('segment film.srt --format chat --min-confidence 1').stderr,
    'no exchange reaches --min-confidence 1',
  );
  assert.match(run('segment -', { input: srt([[1, 2, '[door slams]']]) }).stderr, 'empty: no dialogue was found');
});

test('--list honours --out', () => {
  assert.is(run('segment film.srt --list --out list.txt').stdout, '');
  assert.is(readFileSync(join(cwd, 'list.txt'), 'utf8'), 'film.srt\n');
});

test('the wrong kind of file is named for what it is', async () => {
  assertRefused(run('segment film.fountain'), /holds a screenplay, not subtitles/);
  assert.match(await rejection(threads(fixture('zip64.zip'))), 'is a zip or an Office document');
  await writeDialogues([await segment({ text: subtitles })], { out: join(cwd, 'turns.jsonl') });
  assertRefused(run('eval turns.jsonl'), /JSON lines/);
  assert.match(await rejection(threads({ text: script }, { model: 'linear' })), 'a model for turns');
  assert.match(await rejection(segment(new ArrayBuffer(8))), 'UsageError: an input is');
  assertRefused(run('project-speakers - --script -', { input: subtitles }), /only one input/, 2);
});

test('--stats tells files of one name apart, and says why it lists no speakers', () => {
  const titles = scratch({ 'a/film.srt': subtitles, 'b/film.fountain': script });
  const { stdout, stderr } = run('threads a b --stats', { cwd: titles });
  assert.match(stdout, /^b\/film\.fountain +TOMAS/m);
  assert.match(stderr, /^subturn: warning: a\/film\.srt names few or no speakers.*\n$/);
});

test.run();
