import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { EnvironmentError } from '../corpora/errors.js';
import { packageFile } from './io/package-files.js';

const RUNTIME = 'onnxruntime-node';

/** The npm options that put a package where this copy of subturn finds it, whatever the working folder. */
function placeOptions(): string[] {
  const root = resolve(packageFile('.'));
  const inClone = basename(dirname(root)) !== 'node_modules';
  const project = inClone ? root : dirname(dirname(root));
  if (!existsSync(join(project, 'package.json'))) return ['--global'];
  return [...(inClone ? ['--no-save'] : []), ...(project === process.cwd() ? [] : [`--prefix "${project}"`])];
}

/** ONNX Runtime is optional, since it is many times the size of all else. */
export async function loadRuntime(): Promise<typeof import('onnxruntime-common')> {
  try {
    return await import(RUNTIME);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    // Its install script only downloads GPU libraries, from outside the npm registry.
    const command = ['npm install --ignore-scripts', ...placeOptions(), RUNTIME].join(' ');
    throw new EnvironmentError(`the encoder needs ONNX Runtime. Add it with: ${command}`);
  }
}
