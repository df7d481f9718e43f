import { readScript } from '../../../src/index.js';

export const parse = (text, source = 'script.txt') => readScript({ text, source });

export const elements = (script) => script.scenes.flatMap((scene) => scene.elements);
export const speeches = (script) => elements(script).filter(({ kind }) => kind === 'speech');

/** Each speech as `NAME: words`. */
export const said = (script) => speeches(script).map(({ speaker, text }) => `${speaker}: ${text}`);

export const refusal = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => `${error.name}: ${error.message}`,
  );
