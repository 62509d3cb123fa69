import type { Steps } from '../../domain/steps.js';
import { COPY } from '../vector-algebra.js';
import { mapInSteps } from './map-in-steps.js';

/** Similarities, with a row and a column for each text, the sample's first. */
export type Matrix = readonly Float32Array[];

/** For each text, its mean similarity with the sample's other texts. */
export function meansOf(matrix: Matrix, sampleSize: number): Steps<number[]> {
  return mapInSteps(matrix, (row) => meanOf(withOthers(row, sampleSize)));
}

/** The median of the sample's texts' median similarities with the others: that of two that make different points. */
export function* usualOf(matrix: Matrix, sampleSize: number): Steps<number> {
  const medians = yield* mapInSteps(matrix.slice(0, sampleSize), (row) => medianOf(withOthers(row, sampleSize)));
  return medianOf(Float32Array.from(medians));
}

/** 0 of no values. */
export function meanOf(values: readonly number[] | Float32Array): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum / Math.max(1, values.length);
}

function medianOf(values: Float32Array): number {
  return values.toSorted().at((values.length - 1) >> 1) ?? 0;
}

function withOthers(row: Float32Array, sampleSize: number): Float32Array {
  const others = new Float32Array(sampleSize);
  let count = 0;
  for (let other = 0; other < sampleSize; other++) if (row[other] < COPY) others[count++] = row[other];
  return others.subarray(0, count);
}
