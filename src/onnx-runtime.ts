import { EnvironmentError } from '../corpora/errors.js';

export type Runtime = typeof import('onnxruntime-node');

/** ONNX Runtime is optional. `feature` names what needs it, for the message when it is missing. */
export async function loadRuntime(feature: string): Promise<Runtime> {
  try {
    return await import('onnxruntime-node');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    // Its install script only downloads GPU libraries, from outside the npm registry.
    throw new EnvironmentError(
      `${feature} needs ONNX Runtime. Add it with: npm install --ignore-scripts onnxruntime-node`,
    );
  }
}
