import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadClassifier, type ModelChoice } from '../models.js';
import { packageFile } from '../package-files.js';
import { digest } from './ledger.js';
import { statOrNull } from './listing.js';
import type { CorpusRunOptions } from './options.js';
import type { Plan } from './plan.js';

/** Options that leave the output as it is. */
const FREE_TO_CHANGE = new Set(['jobs', 'out', 'several']);

/** All that decides a run's output, besides the content of its documents. Every shard has the same. */
export async function settingsOf(inputs: readonly string[], plan: Plan, options: CorpusRunOptions) {
  const { model = 'linear', shard, ...rest } = options;
  // A model that cannot be loaded must not claim the folder.
  await loadClassifier(model, options.lang ?? 'und');
  const deciding = Object.entries(rest).filter(
    ([key, value]) => !FREE_TO_CHANGE.has(key) && typeof value !== 'function' && value !== false,
  );
  return {
    ...Object.fromEntries(deciding),
    shard: shard?.count,
    INPUTS: digest(inputs),
    LINKS: plan.xces && [plan.xces.size, plan.xces.stamp],
    MODEL: modelDigest(model),
    VERSION: JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version,
  };
}

function modelDigest(model: ModelChoice): string {
  if (typeof model !== 'string') return model.name;
  if (model === 'baseline') return model;
  const shipped = model === 'linear' || model === 'encoder';
  const path = shipped ? packageFile('models') : model;
  const names = statOrNull(path)?.isDirectory()
    ? readdirSync(path, { recursive: true, encoding: 'utf8' }).sort()
    : [''];
  const files = names.filter((name) => !shipped || name.startsWith(model)).map((name) => join(path, name));
  const hash = createHash('sha256');
  for (const file of files) if (statOrNull(file)?.isFile()) hash.update(readFileSync(file));
  return hash.digest('hex');
}
