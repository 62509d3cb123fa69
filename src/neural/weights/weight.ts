import { Float16Array } from '@petamoriken/float16';

export interface Weight {
  readonly shape: readonly number[];
  /** In row-major order. */
  readonly values: Float32Array;
}

export function countElements(shape: readonly number[]): number {
  return shape.reduce((product, size) => product * size, 1);
}

export function toFloat16(values: Float32Array): Uint16Array {
  return new Uint16Array(new Float16Array(values).buffer);
}

let float16Values: Float32Array | undefined;

export function fromFloat16(bits: Uint16Array): Float32Array {
  // A table of all values is many times faster than the library's conversion.
  float16Values ??= Float32Array.from(new Float16Array(new Uint16Array(2 ** 16).map((_, index) => index).buffer));
  const values = new Float32Array(bits.length);
  for (let index = 0; index < bits.length; index++) values[index] = float16Values[bits[index]];
  return values;
}
