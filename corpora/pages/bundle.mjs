// Bundles the pages' script and styles into the strings that assets.d.ts declares.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const bundle = (entry) =>
  buildSync({ entryPoints: [join(import.meta.dirname, entry)], bundle: true, minify: true, write: false })
    .outputFiles[0].text;

const viewerScript = bundle('browser/main.ts');
const assets = {
  viewerScript,
  viewerScriptHash: `sha256-${createHash('sha256').update(viewerScript).digest('base64')}`,
  viewerStyle: bundle('styles/viewer.css'),
  reportStyle: bundle('styles/report.css'),
};
writeFileSync(
  new URL('../../dist/corpora/pages/assets.js', import.meta.url),
  Object.entries(assets)
    .map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`)
    .join(''),
);
