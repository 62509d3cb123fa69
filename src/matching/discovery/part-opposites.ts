import type { Steps } from '../../domain/steps.js';
import { mapInSteps } from './map-in-steps.js';
import type { Matrix } from './matrix.js';

/** From this product of two polarities down, the matcher refuses nearly any pair. */
const DECISIVE = -0.5;

/** Takes away the likeness of praise and complaint on one subject. */
export function partOpposites(cosines: Matrix, polarities: readonly number[]): Steps<Matrix> {
  return mapInSteps(cosines, (row, own) =>
    row.map((cosine, other) => cosine * Math.max(0, Math.min(1, 1 - (polarities[own] * polarities[other]) / DECISIVE))),
  );
}
