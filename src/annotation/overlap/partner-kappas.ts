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

/** `partnerships` holds rows of `OVERLAP`. */
export function* partnerKappas(partnerships: ArrayLike<number>, annotatorCount: number): Steps<PartnerKappas> {
  const partners = new Uint32Array(annotatorCount);
  const sums = new OrderFreeSums(annotatorCount);
  yield* inChunks(partnerships.length / OVERLAP.columns, 4 * partnerships.length, (from, to) => {
    for (let at = from * OVERLAP.columns; at < to * OVERLAP.columns; at += OVERLAP.columns) {
      const kappa = overlapKappa(partnerships, at);
      if (Number.isNaN(kappa)) continue;
      for (let column = OVERLAP.first; column <= OVERLAP.second; column++) {
        partners[partnerships[at + column]]++;
        sums.add(partnerships[at + column], kappa);
      }
    }
  });
  return { partners, means: new Float64Array(annotatorCount).map((_, index) => sums.sum(index) / partners[index]) };
}
