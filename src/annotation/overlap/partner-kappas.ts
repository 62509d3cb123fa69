import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import { OrderFreeSums } from '../order-free-sums.js';
import { OVERLAP, overlapKappa } from './overlaps.js';

export interface PartnerKappas {
  /** Per annotator: the partners with whom Cohen's kappa is defined. */
  readonly partners: Uint32Array;
  /** Per annotator: the mean of those kappas, NaN without any. */
  readonly means: Float64Array;
}

const { first: FIRST, second: SECOND, columns: COLUMNS } = OVERLAP;

/** `partnerships` holds rows of `OVERLAP`. */
export function* partnerKappas(partnerships: ArrayLike<number>, annotatorCount: number): Steps<PartnerKappas> {
  const partners = new Uint32Array(annotatorCount);
  const sums = new OrderFreeSums(annotatorCount);
  yield* inChunks(partnerships.length / COLUMNS, 4 * partnerships.length, (from, to) => {
    for (let at = from * COLUMNS; at < to * COLUMNS; at += COLUMNS) addKappa(partnerships, at, partners, sums);
  });
  return { partners, means: new Float64Array(annotatorCount).map((_, index) => sums.sum(index) / partners[index]) };
}

function addKappa(partnerships: ArrayLike<number>, at: number, partners: Uint32Array, sums: OrderFreeSums): void {
  const kappa = overlapKappa(partnerships, at);
  if (Number.isNaN(kappa)) return;
  for (let column: number = FIRST; column <= SECOND; column++) {
    partners[partnerships[at + column]]++;
    sums.add(partnerships[at + column], kappa);
  }
}
