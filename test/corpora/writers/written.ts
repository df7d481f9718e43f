import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { segment, writeDialogues } from '../../../src/index.js';
import { scratch } from '../../helpers.js';

export const dialogueOf = (text, source = 'harbour.srt') =>
  segment({ text, source }, { model: 'baseline', lang: 'en' });

export async function written(dialogue, format, options = {}) {
  const out = join(scratch(), 'out');
  await writeDialogues([dialogue], { format, out, ...options });
  return readFileSync(out, 'utf8');
}
