import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parse, refusal, said, speeches } from './scripts.js';

const paragraph = (type, text, inner = '') => `<Paragraph Type="${type}">${inner}<Text>${text}</Text></Paragraph>`;
const speech = (name, text) => paragraph('Character', name) + paragraph('Dialogue', text);
const note = `<ScriptNote>${paragraph('General', 'Too long?')}</ScriptNote>`;
const FDX = `<?xml version="1.0"?><FinalDraft DocumentType="Script"><Content>
  ${paragraph('Scene Heading', 'INT. PUMP HOUSE - NIGHT', note)}
  ${paragraph('Character', 'Ines (V.O.)')}${paragraph('Parenthetical', '(quietly)')}
  ${paragraph('Dialogue', 'Salt &amp; </Text><Text Style="Italic">pepper</Text><Text>.', note)}
  <Paragraph><DualDialogue>${speech('OTTO', '007')}${speech('LUND', 'No.')}</DualDialogue></Paragraph>
  ${speech('OTTO', 'Yes.')}${paragraph('Transition', 'CUT TO:')}
</Content><TitlePage><Content>${['Lock', 'Written by', 'Ines Aro'].map((text) => paragraph('', text)).join('')}</Content></TitlePage>
</FinalDraft>`;

test('reads styled runs and dual dialogue, and leaves notes out', async () => {
  const script = await parse(FDX);
  assert.equal([script.title, script.scenes[0].heading], ['Lock', 'INT. PUMP HOUSE - NIGHT']);
  assert.equal(said(script), ['INES: Salt & pepper.', 'OTTO: 007', 'LUND: No.', 'OTTO: Yes.']);
  assert.equal(
    speeches(script).map(({ dual }) => dual),
    [false, false, true, false],
  );
});

test('a truncated file is refused', async () => {
  assert.match(await refusal(parse(FDX.slice(0, 700))), /InputError.*truncated/);
});

test.run();
