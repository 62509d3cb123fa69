import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import { Uint32List } from '../uint32-list.js';
import { OVERLAP, type Overlaps, overlapKappa } from './overlaps.js';
import type { PooledOverlaps } from './pool-overlaps.js';

const { second: SECOND, judgments: JUDGMENTS, columns: COLUMNS } = OVERLAP;

/** The overlaps of eligible annotators that are large enough and have a kappa. `isEligible` is 1 or 0 per annotator. */
export function* findPartners(overlaps: PooledOverlaps, isEligible: Uint8Array, minShared: number): Steps<Overlaps> {
  const found = new Uint32List();
  const cellCount = overlaps.reduce((count, own) => count + own.length, 0);
  yield* inChunks(overlaps.length, cellCount, (from, to) => {
    for (let first = from; first < to; first++)
      if (isEligible[first]) addPartners(overlaps[first], isEligible, minShared, found);
  });
  return found.toArray();
}

function addPartners(own: Overlaps, isEligible: Uint8Array, minShared: number, found: Uint32List): void {
  for (let at = 0; at < own.length; at += COLUMNS) {
    if (own[at + JUDGMENTS] < minShared || !isEligible[own[at + SECOND]]) continue;
    if (!Number.isNaN(overlapKappa(own, at))) found.pushRange(own, at, at + COLUMNS);
  }
}
