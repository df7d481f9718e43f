import { UsageError } from '../errors.js';
import { normaliseLang } from './index.js';

/** OpenSubtitles' names that are not the standard ones. */
const OTHER_NAMES = { brazilian: 'pt', farsi: 'fa' };
let codesByName: Map<string, string> | undefined;

function listNames(): Map<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const standard = codes.map((code): [string, string] => [names.of(code)?.toLowerCase() ?? '', code]);
  return new Map([...standard, ...Object.entries(OTHER_NAMES)]);
}

/** The ISO 639-1 code for `pt_br`, `en-GB` or `Portuguese (BR)`, or null. */
export function declaredLanguage(declared = ''): string | null {
  const [word] = declared
    .trim()
    .toLowerCase()
    .split(/[\s(,]/, 1);
  let code: string | undefined = word;
  if (/^[a-z]{4,}$/.test(word)) {
    codesByName ??= listNames();
    code = codesByName.get(word);
  }
  const lang = normaliseLang(code ?? '');
  if (lang === 'und') return null;
  // Withdrawn codes share a name with the current ones: `iw` and `he`.
  return code === word ? lang : new Intl.Locale(lang).language;
}

/** The ISO 639-1 code for a user's `--lang`. A slip must not quietly select the language-neutral model. */
export function parseLang(given: string): string {
  const lang = given === 'und' ? given : declaredLanguage(given);
  if (lang === null) throw new UsageError(`unknown language: ${given}. Give a code such as en, fr or pt_br`);
  return lang;
}
