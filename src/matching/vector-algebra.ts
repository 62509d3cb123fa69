/** Texts with this cosine are copies, and no evidence about each other. */
export const COPY = 0.99;

/** Four terms a turn, since each addition to the sum waits for the last. */
export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  let at = 0;
  for (; at + 3 < a.length; at += 4) {
    sum += a[at] * b[at] + a[at + 1] * b[at + 1] + (a[at + 2] * b[at + 2] + a[at + 3] * b[at + 3]);
  }
  for (; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** Adds `factor * term` to the sum, in place. */
export function addScaled(sum: Float32Array, term: Float32Array, factor: number): Float32Array {
  for (let dimension = 0; dimension < sum.length; dimension++) sum[dimension] += factor * term[dimension];
  return sum;
}

/** In place. A vector that is no more than rounding noise becomes zero. */
export function normalize(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  const factor = length < 1e-4 ? 0 : 1 / length;
  for (let dimension = 0; dimension < vector.length; dimension++) vector[dimension] *= factor;
  return vector;
}

/** What is left of a vector without its part along a unit vector, at unit length. */
export function removeDirection(vector: Float32Array, direction: Float32Array): Float32Array {
  return normalize(addScaled(vector.slice(), direction, -dot(vector, direction)));
}
