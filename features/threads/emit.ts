/** Takes a feature. What does not apply, such as the next speaker in the last turn, is `undefined`. */
export type Emit = (name: string, value: number | boolean | undefined) => void;

/** The values that `describe` emits, in order. What does not apply is -1. */
export function valuesOf(describe: (emit: Emit) => void): Float32Array {
  const values: number[] = [];
  describe((_, value = -1) => values.push(Number(value)));
  return new Float32Array(values);
}

export function namesOf(describe: (emit: Emit) => void): string[] {
  const names: string[] = [];
  describe((name) => names.push(name));
  return names;
}
