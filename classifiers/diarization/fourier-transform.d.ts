declare module 'fourier-transform' {
  /** The spectrum of a real signal, in buffers that the next call reuses. */
  export function fft(signal: Float64Array): [real: Float64Array, imaginary: Float64Array];
}
