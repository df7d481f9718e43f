import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../io/package-files.js';
import { statOrNull } from '../io/stat.js';
import { loadClassifier, type ModelChoice, SHIPPED_ENCODER, SHIPPED_LINEAR } from '../models.js';
import { SIBLING_WEIGHTS } from '../siblings/weights.js';
import { digest } from './ledger.js';
import { type CorpusRunOptions, pathsInOptions } from './options.js';
import type { Plan } from './plan.js';

/** Options that leave the output as it is. */
const FREE_TO_CHANGE = new Set(['jobs', 'out', 'several']);

/** All that decides a run's output, besides the content of its documents. Every shard has the same. */
export async function settingsOf(inputs: readonly string[], plan: Plan, options: CorpusRunOptions) {
  const { model = 'linear', shard, ...rest } = options;
  // A model or an encoding that cannot be used must not claim the folder.
  if (options.encoding) (await import('../../corpora/decode.js')).decode(new Uint8Array(), '', options.encoding);
  await loadClassifier(model, options.lang ?? 'und');
  const deciding = Object.entries(rest).filter(
    ([key, value]) => !FREE_TO_CHANGE.has(key) && typeof value !== 'function' && value !== false,
  );
  return {
    ...Object.fromEntries(deciding),
    shard: shard?.count,
    INPUTS: digest(inputs),
    LINKS: plan.xces && [plan.xces.size, plan.xces.stamp],
    'FILES THAT OPTIONS NAME': digest(
      pathsInOptions(rest)
        .flatMap((path) => filesAt(path))
        .map(stampOf),
    ),
    MODEL: modelDigest(model),
    VERSION: JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version,
  };
}

/** A file, or those in a folder. */
function filesAt(path: string): string[] {
  if (!statOrNull(path)?.isDirectory()) return [path];
  const names = readdirSync(path).sort();
  return names.map((name) => join(path, name)).filter((file) => statOrNull(file)?.isFile());
}

function stampOf(path: string) {
  const entry = statOrNull(path);
  return [path, entry?.size, entry?.mtimeMs];
}

function modelDigest(model: ModelChoice): string {
  if (typeof model !== 'string') return model.name;
  if (model === 'baseline') return model;
  const own = model === 'linear' ? [] : filesAt(model === 'encoder' ? SHIPPED_ENCODER : model);
  // Every encoder builds on the shipped linear model.
  const files = [...own, SHIPPED_LINEAR, SIBLING_WEIGHTS];
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest('hex');
}
