// Weights as one signed byte each, in blocks that start with a 32-bit scale.

const BLOCK = 64;
const SCALE_BYTES = 4;

export const quantisedBytes = (length: number): number => length + SCALE_BYTES * Math.ceil(length / BLOCK);

export function quantise(weights: Float32Array, view: DataView, start: number): void {
  for (let from = 0, at = start; from < weights.length; from += BLOCK) {
    const block = weights.subarray(from, from + BLOCK);
    const scale = block.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
    view.setFloat32(at, scale, true);
    at += SCALE_BYTES;
    for (const weight of block) view.setInt8(at++, scale && Math.round(weight / scale));
  }
}

export function unquantise(weights: Float32Array, view: DataView, start: number): void {
  for (let from = 0; from < weights.length; from += BLOCK) readBlock(view, start + quantisedBytes(from), weights, from);
}

function readBlock(view: DataView, start: number, weights: Float32Array, from: number): void {
  const scale = view.getFloat32(start, true);
  const count = Math.min(BLOCK, weights.length - from);
  for (let i = 0; i < count; i++) weights[from + i] = scale * view.getInt8(start + SCALE_BYTES + i);
}
