import { arabic } from './data/ar.js';
import { czech } from './data/cs.js';
import { german } from './data/de.js';
import { english } from './data/en.js';
import { french } from './data/fr.js';
import { neutral } from './data/neutral.js';
import { portuguese } from './data/pt.js';
import { turkish } from './data/tr.js';
import { chinese } from './data/zh.js';
import type { Language } from './language.js';

export type { Language } from './language.js';

export const LANGUAGES: ReadonlyMap<string, Language> = new Map([
  ['en', english],
  ['fr', french],
  ['de', german],
  ['cs', czech],
  ['tr', turkish],
  ['pt', portuguese],
  ['ar', arabic],
  ['zh', chinese],
]);

export const languageOf = (lang: string): Language => LANGUAGES.get(lang) ?? neutral;

/** OPUS's codes for the sides of bilingual files, and OpenSubtitles' own for regional forms. */
const OWN_CODES = new Map([
  ['ze', 'zh'],
  ['zt', 'zh'],
  ['zht', 'zh'],
  ['zhe', 'zh'],
  ['pb', 'pt'],
  ['pob', 'pt'],
  ['scc', 'sr'],
]);

/** The ISO 639-1 code for such as `pt_br`, `zh-Hans`, `FRE` or `deu`; `und` for what is no language code. */
export function normaliseLang(code: string): string {
  const primary = code.trim().toLowerCase().replace(/^ze_/, '').split(/[-_]/, 1)[0];
  if (!/^[a-z]{2,3}$/.test(primary)) return 'und';
  return (
    OWN_CODES.get(primary) ?? (primary.length === 2 ? primary : Intl.getCanonicalLocales(primary)[0].split('-')[0])
  );
}
